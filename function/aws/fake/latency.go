package fake

import (
	"context"
	"time"
)

// delay waits for the fixture's latency, or for good if the call stalls. It returns an error if the caller has given up.
func (a *AWS) delay(ctx context.Context, fault Fault) error {
	switch {
	case fault.Behaviour == Stall:
		<-ctx.Done()
	// No latency means no timer. Under synctest, Go's race detector may crash when two goroutines select on timers that are due.
	case a.fixture.Latency.Duration > 0:
		select {
		case <-time.After(a.fixture.Latency.Duration):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
