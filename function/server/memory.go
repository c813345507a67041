package server

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/sync/semaphore"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

const (
	// reconcileTimeout is Crossplane's, for a caller that states none.
	reconcileTimeout = 2 * time.Minute
	receiveTimeout   = 10 * time.Second
	// minMemoryLimit catches a GOMEMLIMIT with no unit.
	minMemoryLimit = 32 << 20
	// smallAtOnce defines a small request: so many fit in their pool.
	smallAtOnce = 32
)

// A memoryBound shares the soft memory limit out among the requests:
//
//	1/8  those being received, which could all be of the largest size
//	1/4  those that wait, undecoded and so a tenth of their later size
//	1/8  small ones at work, so that large ones that wait on AWS can't keep them out
//	3/8  any at work
//
// The last eighth is for rehearsals, connections and the garbage collector.
type memoryBound struct {
	limit                 int64
	receiving             *semaphore.Weighted
	waiting, small, large *pool
	waits                 *prometheus.CounterVec
}

func newMemoryBound(limit, maxRequest int64, registerer prometheus.Registerer) *memoryBound {
	eighth := limit / 8
	m := &memoryBound{
		limit:     limit,
		receiving: semaphore.NewWeighted(max(1, eighth/maxRequest)),
		waiting:   &pool{size: 2 * eighth},
		small:     &pool{size: eighth},
		large:     &pool{size: 3 * eighth},
		waits: promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
			Name: "aws_importer_memory_waits_total",
			Help: "Requests for which there was no memory at once, by result.",
		}, []string{"result"}),
	}
	m.waits.WithLabelValues("admitted")
	m.waits.WithLabelValues("refused")
	return m
}

// A noRoom is why a request is refused, worded for the user.
type noRoom string

func (n noRoom) Error() string { return string(n) }

// admit receives a request, and returns once there is memory to decode it. The caller must call release unless there is an error.
func (m *memoryBound) admit(ctx context.Context, receive func() (wireRequest, error)) (_ wireRequest, release func(), _ error) {
	if err := m.receiving.Acquire(ctx, 1); err != nil {
		return nil, nil, err
	}
	// The request counts as being received until it is counted elsewhere.
	endReceiving := sync.OnceFunc(func() { m.receiving.Release(1) })
	defer endReceiving()
	request, err := inTime(receive)
	if err != nil {
		return nil, nil, err
	}
	size, weight := int64(len(request)), request.weight()
	pools := []*pool{m.large}
	if weight <= m.small.size/smallAtOnce {
		pools = []*pool{m.small, m.large}
	}
	for _, p := range pools {
		if p.tryTake(weight) {
			return request, func() { p.giveBack(weight) }, nil
		}
	}
	if weight <= m.large.size && m.waiting.tryTake(size) {
		defer m.waiting.giveBack(size)
		endReceiving()
		if awaitRoom(ctx, pools[0], weight) {
			m.waits.WithLabelValues("admitted").Inc()
			return request, func() { pools[0].giveBack(weight) }, nil
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	m.waits.WithLabelValues("refused").Inc()
	return request, nil, m.explain(weight)
}

// inTime keeps a caller that sends nothing from holding up the others. Ending its call ends the receiving.
func inTime(receive func() (wireRequest, error)) (wireRequest, error) {
	var request wireRequest
	received := make(chan error, 1)
	go func() {
		var err error
		request, err = receive()
		received <- err
	}()
	select {
	case err := <-received:
		return request, err
	case <-time.After(receiveTimeout):
		return nil, status.Errorf(codes.DeadlineExceeded, "the request took more than %v to arrive", receiveTimeout)
	}
}

// awaitRoom leaves the request half of its time for its work.
func awaitRoom(ctx context.Context, p *pool, weight int64) bool {
	deadline, hasOne := ctx.Deadline()
	if !hasOne {
		deadline = time.Now().Add(reconcileTimeout)
	}
	ctx, cancel := context.WithTimeout(ctx, time.Until(deadline)/2)
	defer cancel()
	return p.take(ctx, weight, deadline)
}

func (m *memoryBound) explain(weight int64) noRoom {
	const fix = "GOMEMLIMIT in the function's DeploymentRuntimeConfig, and its memory limit with it"
	if weight <= m.large.size {
		return noRoom(fmt.Sprintf("The function's memory (%dMiB) is taken by other XRs, so nothing was applied. "+
			"Crossplane will try again; if it lasts, raise %s.", m.limit>>20, fix))
	}
	// Rounded up, so that the message stays the same from one reconcile to the next.
	const step = 100 << 20
	needed := (weight*8/3/step + 1) * step
	return noRoom(fmt.Sprintf("This XR's request is too large for the function's memory (%dMiB), so nothing was applied. "+
		"It holds the XR's resources and, to adopt or import, every MR of their kinds. Raise %s: it needs %dMiB.", m.limit>>20, fix, needed>>20))
}
