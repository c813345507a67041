// Package budget shares a fixed amount of memory among the work that runs at once.
package budget

import (
	"context"
	"errors"
	"time"
)

// smallAtOnce defines a small amount: so many of them fit in the reserve.
const smallAtOnce = 32

// ErrTooLarge ends a Take that could never succeed, and would hold up every waiter behind it.
var ErrTooLarge = errors.New("more bytes than the budget has")

// A Budget is a number of bytes that work takes before it starts and gives back when it ends. The Budget only counts,
// and allocates nothing. It is safe for concurrent use.
//
// Any amount may come from the shared part. The reserve is only for small amounts, so that large XRs that wait on AWS
// can't keep small ones out.
//
// For example, with 300 bytes shared and 320 in reserve, amounts of up to 10 are small. If A has taken 200, B has to wait
// for its 200 until A gives back. Meanwhile C takes its 10 from the reserve at once.
type Budget struct {
	shared, reserve   *pool
	largest, maxSmall int64
}

// New returns a Budget of shared plus reserve bytes.
func New(shared, reserve int64) *Budget {
	return &Budget{
		shared:   &pool{free: shared},
		reserve:  &pool{free: reserve},
		largest:  shared,
		maxSmall: reserve / smallAtOnce,
	}
}

// Largest is the most that can be taken in one piece.
func (b *Budget) Largest() int64 { return b.largest }

// TryTake takes the bytes if that needs no wait. If ok, the caller must call giveBack once.
func (b *Budget) TryTake(bytes int64) (giveBack func(), ok bool) {
	// A small amount may spill into the shared part. For a large amount, the second try merely repeats the first.
	for _, part := range []*pool{b.partFor(bytes), b.shared} {
		taken := part.tryTake(bytes)
		if taken {
			return func() { part.giveBack(bytes) }, true
		}
	}
	return nil, false
}

// Take waits for the bytes until ctx ends. The deadline is that of the whole work, and only sets the place in the queue:
// the earliest goes first. Unless there is an error, the caller must call giveBack once.
func (b *Budget) Take(ctx context.Context, bytes int64, deadline time.Time) (giveBack func(), err error) {
	if bytes > b.largest {
		return nil, ErrTooLarge
	}
	part := b.partFor(bytes)
	taken := part.take(ctx, bytes, deadline)
	if !taken {
		return nil, ctx.Err()
	}
	return func() { part.giveBack(bytes) }, nil
}

func (b *Budget) partFor(bytes int64) *pool {
	if bytes <= b.maxSmall {
		return b.reserve
	}
	return b.shared
}
