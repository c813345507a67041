// Package cloud is AWS on loopback: moto, behind a front that records writes, and adds to its Tagging API.
package cloud

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/hack/internal/local"
)

// Where everything is made. The region is not the home of the global services, so that mixing them up shows.
const (
	Account    = "123456789012"
	Region     = "eu-west-1"
	GlobalHome = "us-east-1"
)

// AWS is moto and its front.
type AWS struct {
	Moto *local.Process

	front   *httptest.Server
	proxy   http.Handler
	standIn *fake.AWS

	// mu lets one call at a time reach moto, which has no locks of its own.
	mu sync.Mutex
	// writes are by caller.
	writes map[string][]Call
}

// Start runs moto_server.
func Start(ctx context.Context, motoServer string) (*AWS, error) {
	address := local.FreeAddress()
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: address})
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, err error) {
		http.Error(w, err.Error(), http.StatusBadGateway)
	}
	a := &AWS{
		proxy:   proxy,
		standIn: fake.New(fake.Fixture{AccessKeys: map[string]string{accessKey(): Account}}),
		writes:  map[string][]Call{},
	}
	a.front = httptest.NewServer(a)
	if a.Moto, err = local.Start(ctx, a.Env(), motoServer, "--host", host, "--port", port); err == nil {
		err = a.Moto.AwaitPort(ctx, address)
	}
	if err != nil {
		a.front.Close()
		return nil, err
	}
	if err := a.warmUp(ctx); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

// Close ends moto, which forgets everything.
func (a *AWS) Close() {
	a.Moto.Kill()
	a.front.CloseClientConnections()
	a.front.Close()
}

// URL is the endpoint of every service.
func (a *AWS) URL() string { return a.front.URL }

// Env is a whole environment: dummy keys, this endpoint, and nothing of the user's.
func (a *AWS) Env() []string {
	variables := fake.Environment(a.URL())
	variables["AWS_REGION"] = Region
	var env []string
	for key, value := range variables {
		if value != "" { // moto would take an empty AWS_PROFILE for a profile's name.
			env = append(env, key+"="+value)
		}
	}
	return env
}

func accessKey() string { return fake.Environment("")["AWS_ACCESS_KEY_ID"] }

func (a *AWS) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if r.Header.Get("X-Amz-Target") == getResources {
		a.serveListing(w, r, body)
		return
	}
	a.record(r, body)
	body = bridgeGaps(r, body)
	a.proxy.ServeHTTP(w, withBody(r, body))
}

func withBody(r *http.Request, body []byte) *http.Request {
	// If the caller gives up, moto still goes on, so the next call must wait for it.
	r = r.Clone(context.WithoutCancel(r.Context()))
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	return r
}
