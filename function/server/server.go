// Package server serves a function over gRPC, with metrics, health and a graceful stop.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	sdk "github.com/crossplane/function-sdk-go"
	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	healthv1 "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/reflection"
)

// Flags say how to listen. The tags are for kong.
type Flags struct {
	Network            string `default:"tcp" help:"Network to listen on."`
	Address            string `default:":9443" help:"Address to listen on for gRPC."`
	Insecure           bool   `help:"Serve without mTLS. For local use only."`
	TLSCertsDir        string `aliases:"tls-server-certs-dir" env:"TLS_SERVER_CERTS_DIR" placeholder:"DIR" help:"Folder with tls.crt, tls.key and ca.crt. Also spelled --tls-server-certs-dir."`
	MaxRecvMessageSize int    `default:"32" placeholder:"MB" help:"Largest request, in MB (${default})."`
	MetricsAddress     string `default:":8080" help:"Address for /metrics and /healthz. Empty turns them off."`
}

// A Server is a function with what it needs to be served.
type Server struct {
	Flags
	Function fnv1.FunctionRunnerServiceServer
	Metrics  prometheus.Gatherer
	Log      logging.Logger
	// Grace is how long running calls may take to finish.
	Grace time.Duration
	// MemoryLimit bounds the requests in flight, in bytes; there is no bound if it is zero. Registerer may be nil.
	MemoryLimit int64
	Registerer  prometheus.Registerer
}

// Run serves until ctx ends. It builds on the SDK's options, but not on its
// Serve, which can't be stopped and hides a metrics port that is taken.
func (s Server) Run(ctx context.Context) error {
	grpcServer, healthServer, err := s.newGRPCServer()
	if err != nil {
		return err
	}
	failed := make(chan error, 2)
	if s.MetricsAddress != "" {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.MetricsAddress)
		if err != nil {
			return fmt.Errorf("cannot serve metrics, change --metrics-address: %w", err)
		}
		httpServer := s.newHTTPServer()
		defer func() { _ = httpServer.Close() }()
		go func() { failed <- httpServer.Serve(listener) }()
	}
	listener, err := new(net.ListenConfig).Listen(ctx, s.Network, s.Address)
	if err != nil {
		return fmt.Errorf("cannot serve gRPC, change --address: %w", err)
	}
	s.Log.Info("Serving", "address", listener.Addr().String(), "mtls", !s.Insecure)
	go func() { failed <- grpcServer.Serve(listener) }()

	select {
	case err := <-failed:
		grpcServer.Stop()
		return fmt.Errorf("cannot go on serving: %w", err)
	case <-ctx.Done():
	}
	s.Log.Info("Stopping once running calls have finished")
	healthServer.Shutdown()
	// A health watch never ends by itself.
	defer time.AfterFunc(s.Grace, grpcServer.Stop).Stop()
	grpcServer.GracefulStop()
	return nil
}

func (s Server) newGRPCServer() (*grpc.Server, *health.Server, error) {
	security := sdk.MTLSCertificates(s.TLSCertsDir)
	switch {
	case s.MaxRecvMessageSize < 1 || s.MaxRecvMessageSize > 2047:
		return nil, nil, errors.New("--max-recv-message-size is in MB, and must be from 1 to 2047")
	case s.MemoryLimit > 0 && s.MemoryLimit < minMemoryLimit:
		return nil, nil, fmt.Errorf("GOMEMLIMIT is only %d bytes: give it with a unit, such as 700MiB", s.MemoryLimit)
	case s.Insecure:
		security = sdk.Insecure(true)
	case s.TLSCertsDir == "":
		return nil, nil, errors.New("no certificates: set --tls-certs-dir, or --insecure for local use")
	}
	var options sdk.ServeOptions
	if err := security(&options); err != nil {
		return nil, nil, fmt.Errorf("cannot read tls.crt, tls.key and ca.crt from --tls-certs-dir: %w", err)
	}
	grpcServer := grpc.NewServer(
		grpc.Creds(options.Credentials),
		grpc.MaxRecvMsgSize(s.MaxRecvMessageSize<<20),
		grpc.ForceServerCodecV2(newCodec()),
		// A request that is not being received yet is buffered up to its window, which would else grow to 16 MB.
		grpc.StaticStreamWindowSize(64<<10),
		grpc.StaticConnWindowSize(16<<20),
		// A Crossplane pod that is lost must not keep its requests' places.
		grpc.KeepaliveParams(keepalive.ServerParameters{Time: 10 * time.Second}),
	)
	healthServer := health.NewServer()
	h := handler{function: s.Function, log: s.Log}
	if s.MemoryLimit > 0 {
		h.memory = newMemoryBound(s.MemoryLimit, int64(s.MaxRecvMessageSize)<<20, s.Registerer)
	}
	h.register(grpcServer)
	healthServer.SetServingStatus(fnv1.FunctionRunnerService_ServiceDesc.ServiceName, healthv1.HealthCheckResponse_SERVING)
	healthv1.RegisterHealthServer(grpcServer, healthServer)
	reflection.Register(grpcServer)
	return grpcServer, healthServer, nil
}

func (s Server) newHTTPServer() *http.Server {
	mux := http.NewServeMux()
	mux.Handle("/metrics", promhttp.HandlerFor(s.Metrics, promhttp.HandlerOpts{}))
	// The kubelet's gRPC probe can't pass mTLS.
	mux.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprintln(w, "ok") })
	return &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}
}
