package batch

import (
	"context"
	"sync"
	"time"
)

// A request is all the calls that one XR's decision waits for, in any Batcher.
// The request keeps its place in the line from one question to the next.
type request struct {
	arrived time.Time
	// deadline is zero if there is none.
	deadline time.Time

	mu sync.Mutex
	// size is the most items that the request has asked for at once.
	size       int
	lastServed time.Time
}

type contextKey struct{}

// Begin makes one request of all that is asked with the returned context, so that follow-up questions don't queue anew.
func Begin(ctx context.Context) context.Context {
	return context.WithValue(ctx, contextKey{}, newRequest(ctx))
}

// requestOf returns the context's request, or else a new one.
func requestOf(ctx context.Context) *request {
	if r, ok := ctx.Value(contextKey{}).(*request); ok {
		return r
	}
	return newRequest(ctx)
}

func newRequest(ctx context.Context) *request {
	deadline, _ := ctx.Deadline()
	return &request{arrived: time.Now(), lastServed: time.Now(), deadline: deadline}
}

// asksFor notes that the request waits for about so many items.
func (r *request) asksFor(items int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.size = max(r.size, items)
}

// served notes that a call was made for the request.
func (r *request) served() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lastServed = time.Now()
}
