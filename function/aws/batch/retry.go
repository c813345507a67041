package batch

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"function-aws-importer/function/aws"
)

const (
	// maxAttempts bounds the attempts after faults other than throttling and stalls.
	maxAttempts  = 3
	firstBackoff = 100 * time.Millisecond
	maxBackoff   = 2 * time.Second
)

// fetch gets one page, for a listing that has asked for a turn.
//
// A throttled or stalled call is retried for as long as a caller waits. Any other fault that may pass gets
// maxAttempts, and a refusal by AWS gets one. Each retry follows a backoff and takes a turn of its own.
//
// For example, "throttled, failed, throttled, failed, success" gives the page, and a third "failed" would not.
func (b *Batcher[I]) fetch(ctx context.Context, l *listing[I], token *string) (Page[I], error) {
	faults := 0
	for backoff := firstBackoff; ; backoff = min(2*backoff, maxBackoff) {
		began := time.Now()
		select {
		case <-l.turn:
		case <-ctx.Done():
			return Page[I]{}, ctx.Err()
		}
		page, err := l.attempt(ctx, token)
		switch result := aws.Classify(err); {
		case result == aws.CallSucceeded:
			b.notePage(l, time.Since(began))
			return page, nil
		case result == aws.CallThrottled:
			// Other programs use the quota too. Giving up a turn slows all our calls to the account.
			l.queue.limiter.Reserve()
		case result == aws.CallStalled:
		case result == aws.CallFailed, errors.Is(err, aws.ErrSessionDropped):
			faults++
		default:
			return Page[I]{}, err
		}
		if faults == maxAttempts {
			return Page[I]{}, err
		}
		b.noteRetry(l, err)
		select {
		case <-time.After(backoff/2 + rand.N(backoff/2)):
		case <-ctx.Done():
			return Page[I]{}, err
		}
		b.pause(l)
	}
}

func (l *listing[I]) attempt(ctx context.Context, token *string) (Page[I], error) {
	ctx, cancel := context.WithTimeout(ctx, aws.CallTimeout)
	defer cancel()
	return l.tickets[0].Fetch(ctx, l.call.filters(), token)
}

func (b *Batcher[I]) notePage(l *listing[I], took time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	l.paging += took
}

func (b *Batcher[I]) noteRetry(l *listing[I], err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	l.lastErr = err
}
