package server

import (
	"context"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/sync/semaphore"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"function-aws-importer/function/server/budget"
)

const (
	// reconcileTimeout is Crossplane's, for a caller that states none.
	reconcileTimeout = 2 * time.Minute
	receiveTimeout   = 10 * time.Second
	// minMemoryLimit catches a GOMEMLIMIT with no unit.
	minMemoryLimit = 32 << 20
)

// The shares of the memory limit, in eighths. The last eighth is half for rehearsals, and half for connections.
const (
	receivingEighths = 1
	waitingEighths   = 2
	sharedEighths    = 3
	reserveEighths   = 1
)

// RehearsalShare is the part of the memory limit that rehearsals may hold.
func RehearsalShare(limit int64) int64 { return limit / 16 }

// A memoryBound keeps the requests in flight within the soft memory limit.
//
// A request is first received, then waits if there is no room for it, and then works. Each state has a share of the
// limit, and a request leaves one share only when the next counts it. A request is refused if it could never fit, if the
// share for waiting is full, or if half of its time passes in waiting.
//
// For example, at 800MiB three requests are received at a time, 200MiB may wait, and large requests work in 300MiB. Take
// twelve requests of 25MiB that weigh 140MiB once decoded. Two work, eight wait, and two are refused. A request that
// weighs 1MiB passes them all, through the budget's reserve.
type memoryBound struct {
	limit int64
	// receiving counts requests and not bytes, since gRPC tells a request's size only once all of it is in memory.
	// Without this share, a hundred callers could send 32 MB each before the first was weighed.
	receiving *semaphore.Weighted
	// waiting counts undecoded bytes. It is apart from receiving so that a full queue doesn't stop small requests from
	// being received.
	waiting *semaphore.Weighted
	// working counts the weights of decoded requests.
	working *budget.Budget
	waits   *prometheus.CounterVec
}

func newMemoryBound(limit, maxRequest int64, registerer prometheus.Registerer) *memoryBound {
	eighth := limit / 8
	m := &memoryBound{
		limit:     limit,
		receiving: semaphore.NewWeighted(max(1, receivingEighths*eighth/maxRequest)),
		waiting:   semaphore.NewWeighted(waitingEighths * eighth),
		working:   budget.New(sharedEighths*eighth, reserveEighths*eighth),
		waits: promauto.With(registerer).NewCounterVec(prometheus.CounterOpts{
			Name: "aws_importer_memory_waits_total",
			Help: "Requests for which there was no memory at once, by result.",
		}, []string{"result"}),
	}
	m.waits.WithLabelValues("admitted")
	m.waits.WithLabelValues("refused")
	return m
}

// admit receives a request, and returns once there is memory to decode it. The caller must call release unless there is
// an error. A noRoom error comes with the request, because the refusal must repeat the request's tag.
func (m *memoryBound) admit(ctx context.Context, receive func() (wireRequest, error)) (_ wireRequest, release func(), _ error) {
	err := m.receiving.Acquire(ctx, 1)
	if err != nil {
		return nil, nil, err
	}
	endReceiving := sync.OnceFunc(func() { m.receiving.Release(1) })
	defer endReceiving()
	request, err := receiveInTime(receive)
	if err != nil {
		return nil, nil, err
	}

	size, weight := int64(len(request)), request.weight()
	if weight > m.working.Largest() {
		return request, nil, m.refuse(ctx, tooLarge(m.limit, weight))
	}
	release, hasRoom := m.working.TryTake(weight)
	if hasRoom {
		return request, release, nil
	}

	mayWait := m.waiting.TryAcquire(size)
	if !mayWait {
		return request, nil, m.refuse(ctx, takenByOthers(m.limit))
	}
	defer m.waiting.Release(size)
	endReceiving()
	release, err = m.awaitRoom(ctx, weight)
	if err != nil {
		return request, nil, m.refuse(ctx, takenByOthers(m.limit))
	}
	m.waits.WithLabelValues("admitted").Inc()
	return request, release, nil
}

// refuse counts a refusal, unless the caller has left and so will never get one.
func (m *memoryBound) refuse(ctx context.Context, why noRoom) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	m.waits.WithLabelValues("refused").Inc()
	return why
}

// receiveInTime keeps a caller that sends nothing from holding one of the few places for receiving. gRPC's receive can't
// be cancelled, so it runs in a goroutine, which ends when the error ends the call.
func receiveInTime(receive func() (wireRequest, error)) (wireRequest, error) {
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

// awaitRoom leaves the request half of its time for its work. All calls of one reconcile have the same deadline, so a
// second call goes before later reconciles.
func (m *memoryBound) awaitRoom(ctx context.Context, weight int64) (release func(), _ error) {
	deadline, hasOne := ctx.Deadline()
	if !hasOne {
		deadline = time.Now().Add(reconcileTimeout)
	}
	ctx, cancel := context.WithTimeout(ctx, time.Until(deadline)/2)
	defer cancel()
	return m.working.Take(ctx, weight, deadline)
}
