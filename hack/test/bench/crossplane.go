package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/hack/internal/local"
	"function-aws-importer/hack/test/pipeline"
)

// Crossplane's own limits.
const (
	callers          = 100
	reconcileTimeout = 2 * time.Minute
	firstBackoff     = time.Second
	maxBackoff       = 30 * time.Second
)

// A refusal is a fatal result, which Crossplane retries.
type refusal string

func (r refusal) Error() string { return fmt.Sprintf("refused: %.500s", string(r)) }

// A crossplane calls one running function as the real one does.
type crossplane struct {
	*local.Function
	aws     *fake.AWS
	stopAWS func()
	refused atomic.Int64
}

// A launch is how a function is started.
type launch struct {
	program   string
	env, args []string
}

func (l launch) start(ctx context.Context, aws *fake.AWS) (*crossplane, error) {
	env, stopAWS := local.ServeAWS(aws)
	env = append(local.Without(local.Without(env, "IMPORTER_"), "GOMEMLIMIT"), l.env...)
	f, err := local.StartFunction(ctx, env, l.program, append([]string{"--metrics-address="}, l.args...)...)
	if err != nil {
		stopAWS()
		return nil, err
	}
	return &crossplane{Function: f, aws: aws, stopAWS: stopAWS}, nil
}

func (c *crossplane) stop() {
	c.Close()
	c.stopAWS()
}

func (c *crossplane) reconcile(ctx context.Context, x xr, first *fnv1.RunFunctionRequest) error {
	ctx, cancel := context.WithTimeout(ctx, reconcileTimeout)
	defer cancel()
	rsp, err := pipeline.Step{Call: pipeline.Over(ctx, c), Fetch: clusterOf(x)}.Run(first)
	if status.Code(err) == codes.DeadlineExceeded && strings.Contains(err.Error(), "to arrive") {
		// Callers that encode a hundred huge requests at once are slow to send them. Crossplane retries that too.
		c.refused.Add(1)
		return refusal(err.Error())
	} else if err != nil {
		return err
	}
	if fatal := pipeline.FatalResult(rsp); fatal != nil {
		c.refused.Add(1)
		return refusal(fatal.GetMessage())
	}
	return x.check(rsp)
}

// clusterOf answers requirements. It has the XR's ProviderConfigs, and no other MRs.
func clusterOf(x xr) func(*fnv1.ResourceSelector) []*fnv1.Resource {
	accounts := map[string]string{}
	for _, r := range x.desired {
		accounts[r.config] = r.account
	}
	return func(selector *fnv1.ResourceSelector) []*fnv1.Resource {
		account := accounts[selector.GetMatchName()]
		if account == "" {
			return nil
		}
		spec := fmt.Sprintf(`{"assumeRoleChain": [{"roleARN": "arn:aws:iam::%s:role/provider"}]}`, account)
		if x.hasOnlyKeys {
			spec = `{"credentials": {"source": "Secret"}}`
		}
		return []*fnv1.Resource{
			{Resource: parse(fmt.Sprintf(`{"apiVersion": %q, "kind": %q, "metadata": {"name": %q}, "spec": %s}`,
				selector.GetApiVersion(), selector.GetKind(), selector.GetMatchName(), spec))},
		}
	}
}

// applyAll retries each refused XR with a backoff, in which its caller is free for others. It returns how many were done.
func (c *crossplane) applyAll(ctx context.Context, xrs []xr) (int, error) {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var (
		done atomic.Int64
		all  sync.WaitGroup
		busy = make(chan struct{}, callers)
	)
	for _, x := range xrs {
		busy <- struct{}{}
		all.Go(func() {
			for backoff := firstBackoff; ctx.Err() == nil; backoff = min(2*backoff, maxBackoff) {
				err := c.reconcile(ctx, x, x.request())
				if _, isRefused := errors.AsType[refusal](err); err == nil {
					done.Add(1)
					break
				} else if !isRefused {
					fail(err)
				}
				<-busy
				pause(ctx, backoff)
				busy <- struct{}{}
			}
			<-busy
		})
	}
	all.Wait()
	return int(done.Load()), context.Cause(ctx)
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
