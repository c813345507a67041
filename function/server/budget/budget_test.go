package budget

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlySmallAmountsComeFromTheReserve(t *testing.T) {
	b := New(300, 320)
	if _, ok := b.TryTake(300); !ok {
		t.Fatal("the shared part could not be taken whole")
	}
	if _, ok := b.TryTake(11); ok {
		t.Error("a large amount came from the reserve")
	}
	if _, ok := b.TryTake(10); !ok {
		t.Error("a small amount was kept out")
	}
}

func TestSmallAmountsSpillIntoTheSharedPartAndGoBackThere(t *testing.T) {
	b := New(300, 320)
	var giveBacks []func()
	for range 100 {
		giveBack, ok := b.TryTake(10)
		if ok {
			giveBacks = append(giveBacks, giveBack)
		}
	}
	if len(giveBacks) != 62 {
		t.Errorf("took 10 bytes %d times, want 62", len(giveBacks))
	}
	for _, giveBack := range giveBacks {
		giveBack()
	}
	if _, ok := b.TryTake(b.Largest()); !ok {
		t.Error("the shared part did not come back whole")
	}
}

func TestTakeWaitsForBytesOrTheEndOfItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, results := New(300, 320), make(chan error, 2)
		giveBack, _ := b.TryTake(200)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		for range 2 {
			go func() {
				_, err := b.Take(ctx, 200, time.Now())
				results <- err
			}()
		}
		synctest.Wait()
		if len(results) > 0 {
			t.Fatal("Take did not wait")
		}
		giveBack()
		if err := <-results; err != nil {
			t.Errorf("the first got %v, want the bytes", err)
		}
		cancel()
		if err := <-results; !errors.Is(err, context.Canceled) {
			t.Errorf("the second got %v, want the context's error", err)
		}
	})
}

func TestTakeDoesNotWaitForMoreThanThereIs(t *testing.T) {
	if _, err := New(300, 320).Take(t.Context(), 301, time.Now()); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v, want %v", err, ErrTooLarge)
	}
}

func TestAWaiterThatGivesUpLetsTheNextOneIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, admitted := New(300, 0), make(chan int64, 2)
		b.TryTake(270)
		wait := func(ctx context.Context, bytes int64, timeLeft time.Duration) {
			_, err := b.Take(ctx, bytes, time.Now().Add(timeLeft))
			if err == nil {
				admitted <- bytes
			}
		}
		first, giveUp := context.WithCancel(t.Context())
		go wait(first, 50, time.Minute)
		synctest.Wait()
		go wait(t.Context(), 20, 2*time.Minute)
		synctest.Wait()
		if len(admitted) > 0 {
			t.Error("a later deadline passed an earlier one")
		}
		giveUp()
		if got := <-admitted; got != 20 {
			t.Errorf("the waiter for %d bytes was admitted, want the one for 20", got)
		}
	})
}
