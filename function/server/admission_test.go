package server

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil"
)

const mebibyte = 1 << 20

// ofSize takes a little more than so many bytes, decoded or not.
func ofSize(t *testing.T, bytes int) wireRequest {
	return wireOf(t, `"`+strings.Repeat("x", bytes)+`"`)
}

// An attempt is a request on its way in.
type attempt struct {
	ended   atomic.Bool
	release func()
	err     error
}

func try(ctx context.Context, m *memoryBound, request wireRequest) *attempt {
	a := &attempt{}
	go func() {
		_, a.release, a.err = m.admit(ctx, func() (wireRequest, error) { return request, nil })
		a.ended.Store(true)
	}()
	synctest.Wait()
	return a
}

func (a *attempt) want(t *testing.T, outcome string) {
	t.Helper()
	got := "waits"
	if a.ended.Load() && a.err == nil {
		got = "admitted"
	} else if a.ended.Load() {
		got = a.err.Error()
	}
	if !strings.Contains(got, outcome) {
		t.Errorf("got %q, want %q", got, outcome)
	}
}

func TestRequestsPastTheBoundWaitOrAreRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// 3 MiB are for any request, 1 for small ones and 2 for waiting.
		m, large := newMemoryBound(8*mebibyte, mebibyte, nil), ofSize(t, mebibyte*8/5)
		first, second, third := try(t.Context(), m, large), try(t.Context(), m, large), try(t.Context(), m, large)
		first.want(t, "admitted")
		second.want(t, "waits")
		third.want(t, "is taken by other XRs")
		try(t.Context(), m, ofSize(t, 1000)).want(t, "admitted")
		try(t.Context(), m, ofSize(t, 3*mebibyte)).want(t, "too large for the function's memory (8MiB)")

		first.release()
		synctest.Wait()
		second.want(t, "admitted")

		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		fourth := try(ctx, m, large)
		fourth.want(t, "waits")
		time.Sleep(5 * time.Second)
		synctest.Wait()
		fourth.want(t, "is taken by other XRs")
		gone, leave := context.WithCancel(t.Context())
		fifth := try(gone, m, large)
		leave()
		synctest.Wait()
		fifth.want(t, "canceled")

		second.release()
		try(t.Context(), m, large).want(t, "admitted")
		for result, want := range map[string]float64{"admitted": 1, "refused": 3} {
			if got := testutil.ToFloat64(m.waits.WithLabelValues(result)); got != want {
				t.Errorf("%s: counted %v, want %v", result, got, want)
			}
		}
	})
}

func TestAReconcilesSecondCallGoesBeforeLaterReconciles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, large := newMemoryBound(8*mebibyte, mebibyte, nil), ofSize(t, mebibyte*4/5)
		reconcile, cancel := context.WithTimeout(t.Context(), reconcileTimeout)
		defer cancel()
		time.Sleep(time.Second)
		running := try(t.Context(), m, large)
		try(t.Context(), m, ofSize(t, 2*mebibyte)).want(t, "admitted")
		later, secondCall := try(t.Context(), m, large), try(reconcile, m, large)
		try(t.Context(), m, ofSize(t, mebibyte/10)).want(t, "waits") // It would fit, but must pass nobody.
		running.release()
		synctest.Wait()
		secondCall.want(t, "admitted")
		later.want(t, "waits")
	})
}

func TestTheAdvisedLimitIsEnough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		request := ofSize(t, 40*mebibyte)
		try(t.Context(), newMemoryBound(100*mebibyte, mebibyte, nil), request).want(t, "it needs 200MiB")
		try(t.Context(), newMemoryBound(200*mebibyte, mebibyte, nil), request).want(t, "admitted")
	})
}

func TestASilentCallerLosesItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := newMemoryBound(8*mebibyte, mebibyte, nil)
		go func() {
			_, _, _ = m.admit(t.Context(), func() (wireRequest, error) {
				<-t.Context().Done()
				return nil, t.Context().Err()
			})
		}()
		synctest.Wait()
		next := try(t.Context(), m, ofSize(t, 1))
		time.Sleep(receiveTimeout)
		synctest.Wait()
		next.want(t, "admitted")
	})
}

func TestOnlySoManyRequestsAreReceivedAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, sent, receiving := newMemoryBound(16*mebibyte, mebibyte, nil), make(chan wireRequest), make(chan bool, 3)
		for range 3 {
			go func() {
				_, _, _ = m.admit(t.Context(), func() (wireRequest, error) {
					receiving <- true
					return <-sent, nil
				})
			}()
		}
		for _, want := range []int{2, 3, 3} {
			if synctest.Wait(); len(receiving) != want {
				t.Errorf("%d have begun to be received, want %d", len(receiving), want)
			}
			sent <- nil
		}
	})
}
