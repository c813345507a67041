// Command passthrough is a function that returns its input: the least that any function costs.
package main

import (
	"context"
	"flag"
	"log"

	sdk "github.com/crossplane/function-sdk-go"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/crossplane/function-sdk-go/response"
)

type passthrough struct {
	fnv1.UnimplementedFunctionRunnerServiceServer
}

func (passthrough) RunFunction(_ context.Context, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	return response.To(req, response.DefaultTTL), nil
}

func main() {
	address, metrics := flag.String("address", "", "where to serve"), flag.String("metrics-address", "", "where to serve metrics")
	insecure := flag.Bool("insecure", false, "serve with no TLS")
	flag.Parse()
	log.Fatal(
		sdk.Serve(
			passthrough{},
			sdk.Listen("tcp", *address),
			sdk.Insecure(*insecure),
			sdk.MaxRecvMessageSize(32<<20),
			sdk.WithMetricsServer(*metrics),
		),
	)
}
