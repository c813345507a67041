// Package terraform drives the binary of the Terraform AWS provider, with no Terraform CLI.
package terraform

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"function-aws-importer/hack/internal/local"
)

// magicCookie is no secret: a plugin only refuses to start without it.
const magicCookie = "TF_PLUGIN_MAGIC_COOKIE=d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2"

var handshake = regexp.MustCompile(`(?m)^1\|5\|unix\|([^|]+)\|grpc`)

// A Plugin is the running provider.
type Plugin struct {
	*local.Process

	conn      *grpc.ClientConn
	socketDir string
	schemas   map[string]schema
}

// Settings say where the provider finds AWS. The environment must hold the endpoint and the keys.
type Settings struct {
	Env    []string
	Region string
	// Proxy takes the calls of services that put a prefix before the endpoint's host.
	Proxy string
}

// Start runs and configures the provider.
func Start(ctx context.Context, binary string, settings Settings) (*Plugin, error) {
	socketDir, err := os.MkdirTemp("", "conformance")
	if err != nil {
		return nil, err
	}
	env := append([]string{
		magicCookie, "PLUGIN_PROTOCOL_VERSIONS=5", "PLUGIN_UNIX_SOCKET_DIR=" + socketDir, "CHECKPOINT_DISABLE=1",
		// With no level it logs every step of every call.
		"TF_LOG_SDK=error", "TF_LOG_PROVIDER_AWS=error", "TF_LOG_AWS_BASE=error",
	}, settings.Env...)
	process, err := local.Start(ctx, env, binary)
	if err != nil {
		return nil, errors.Join(err, os.Remove(socketDir))
	}
	p := &Plugin{Process: process, socketDir: socketDir}
	if err = p.connect(ctx); err == nil {
		err = p.configure(ctx, settings)
	}
	if err != nil {
		p.Close()
		return nil, fmt.Errorf("cannot start the Terraform provider: %w", err)
	}
	return p, nil
}

// Close ends the provider.
func (p *Plugin) Close() {
	if p.conn != nil {
		_ = p.conn.Close()
	}
	p.Kill()
	_ = os.RemoveAll(p.socketDir)
}

func (p *Plugin) connect(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	for !handshake.MatchString(p.Output()) {
		select {
		case <-ctx.Done():
			return fmt.Errorf("it named no socket: %s", p.Output())
		case <-time.After(50 * time.Millisecond):
		}
	}
	p.conn, err = grpc.NewClient(
		"unix://"+handshake.FindStringSubmatch(p.Output())[1],
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32)),
	)
	return err
}

func (p *Plugin) configure(ctx context.Context, settings Settings) error {
	schemas, err := p.call(ctx, "GetSchema", request{})
	if err != nil {
		return err
	}
	p.schemas = schemas.ResourceSchemas
	config, err := schemas.Provider.Block.parse(json.RawMessage(fmt.Sprintf(
		`{"region": %q, "http_proxy": %q, "skip_metadata_api_check": "true", "s3_use_path_style": true, "max_retries": 1}`,
		settings.Region, settings.Proxy,
	)))
	if err != nil {
		return err
	}
	_, err = p.call(ctx, "Configure", request{Config: &value{config}})
	return err
}
