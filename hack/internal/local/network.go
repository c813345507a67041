package local

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"

	"function-aws-importer/function/aws/fake"
)

// FreeAddress returns a loopback address on which nothing listens.
func FreeAddress() string {
	server := httptest.NewUnstartedServer(nil)
	defer server.Close()
	return server.Listener.Addr().String()
}

// IsListening reports whether something accepts connections at the address.
func IsListening(ctx context.Context, address string) bool {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	return err == nil && conn.Close() == nil
}

// ServeAWS serves the fake. A program that is given the environment can reach no other AWS.
func ServeAWS(aws http.Handler) (env []string, stop func()) {
	server := httptest.NewServer(aws)
	env = Without(os.Environ(), "AWS_")
	for key, value := range fake.Environment(server.URL) {
		env = append(env, key+"="+value)
	}
	return env, func() {
		server.CloseClientConnections()
		server.Close()
	}
}

// Without returns the environment less the variables with the prefix.
func Without(env []string, prefix string) []string {
	return slices.DeleteFunc(slices.Clone(env), func(entry string) bool { return strings.HasPrefix(entry, prefix) })
}
