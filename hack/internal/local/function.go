package local

import (
	"context"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// A Function is a composition function that runs with no TLS.
type Function struct {
	*Process
	fnv1.FunctionRunnerServiceClient

	Address string
	conn    *grpc.ClientConn
}

// StartFunction runs a function on a free port, and waits for it.
func StartFunction(ctx context.Context, env []string, program string, args ...string) (*Function, error) {
	f := &Function{Address: FreeAddress()}
	var err error
	if f.conn, err = Dial(f.Address); err != nil {
		return nil, err
	}
	f.FunctionRunnerServiceClient = fnv1.NewFunctionRunnerServiceClient(f.conn)
	if f.Process, err = Start(ctx, env, program, append(args, "--insecure", "--address", f.Address)...); err != nil {
		return nil, err
	}
	return f, f.AwaitPort(ctx, f.Address)
}

// Close kills the function.
func (f *Function) Close() {
	_ = f.conn.Close()
	f.Kill()
}

// Dial connects with no TLS.
func Dial(address string) (*grpc.ClientConn, error) {
	return grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()))
}
