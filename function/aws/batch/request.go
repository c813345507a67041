// Package batch decides whose call goes next when more is asked of AWS than its quota allows.
package batch

import (
	"context"
	"sync"
	"time"
)

// A Request is all the calls that one XR's decision waits for. It keeps its place from one call to the next.
type Request struct {
	arrived time.Time
	// deadline is zero if there is none.
	deadline time.Time

	mu sync.Mutex
	// size is the most resources that it has asked for at once.
	size       int
	lastServed time.Time
}

type contextKey struct{}

// Begin makes one request of all that is asked with the returned context.
func Begin(ctx context.Context) context.Context {
	return context.WithValue(ctx, contextKey{}, newRequest(ctx))
}

// RequestOf returns the context's request, or else a new one.
func RequestOf(ctx context.Context) *Request {
	if r, ok := ctx.Value(contextKey{}).(*Request); ok {
		return r
	}
	return newRequest(ctx)
}

func newRequest(ctx context.Context) *Request {
	deadline, _ := ctx.Deadline()
	return &Request{arrived: time.Now(), lastServed: time.Now(), deadline: deadline}
}

// AsksFor notes that the request waits for about so many resources.
func (r *Request) AsksFor(resources int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.size = max(r.size, resources)
}

// Served notes that a call was made for it.
func (r *Request) Served() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lastServed = time.Now()
}
