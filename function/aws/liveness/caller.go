package liveness

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/time/rate"

	"function-aws-importer/function/aws/tagging"
)

const (
	maxAttempts = 4
	firstPause  = 200 * time.Millisecond
)

// A caller paces, retries and counts calls.
type caller struct {
	configs tagging.ConfigSource
	calls   *prometheus.CounterVec

	mu       sync.Mutex
	limiters map[quotaKey]*rate.Limiter
}

type quotaKey struct{ service, account, region string }

// An endpoint is where calls go, and as whom.
type endpoint struct {
	service  service
	identity tagging.Identity
	region   string
	// account names whose quota the calls use. All unknown accounts share one.
	account string
}

func newCaller(configs tagging.ConfigSource, registerer prometheus.Registerer) *caller {
	return &caller{
		configs:  configs,
		limiters: map[quotaKey]*rate.Limiter{},
		calls: promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
			Name: "aws_importer_service_calls_total",
			Help: "Calls that check an account, or whether a resource exists, by service and result.",
		}, []string{"service", "result"}),
	}
}

// call takes a turn that the endpoint has waited for. If AWS throttles it, it waits for a few more.
func (c *caller) call(ctx context.Context, to endpoint, do func(aws.Config) error) error {
	for attempt, pause := 1, firstPause; ; attempt, pause = attempt+1, 2*pause {
		err := c.attempt(to, do)
		outcome := classify(err)
		c.calls.WithLabelValues(to.service.name, string(outcome)).Inc()
		if outcome != throttled || attempt == maxAttempts || sleep(ctx, pause+rand.N(pause)) != nil || c.wait(ctx, to) != nil {
			return err
		}
	}
}

// attempt runs in a goroutine of its own, where a panic would end the process.
func (c *caller) attempt(to endpoint, do func(aws.Config) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return do(c.configs.Config(to.identity, to.region))
}

// wait returns when it is the endpoint's turn.
func (c *caller) wait(ctx context.Context, to endpoint) error {
	return sleep(ctx, c.reserve(to))
}

func (c *caller) reserve(to endpoint) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := quotaKey{to.service.name, to.account, to.region}
	if to.service.global {
		key.region = ""
	}
	if c.limiters[key] == nil {
		// A rested limiter is as good as a new one, so the map holds only busy ones.
		maps.DeleteFunc(c.limiters, func(_ quotaKey, old *rate.Limiter) bool { return old.Tokens() >= float64(old.Burst()) })
		c.limiters[key] = rate.NewLimiter(to.service.rate, to.service.burst)
	}
	return c.limiters[key].Reserve().Delay()
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
