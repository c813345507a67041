package main

import (
	"fmt"
	"sync/atomic"
)

// mostFalseHolds is a percentage of the kinds. known.yaml can't excuse more.
const mostFalseHolds = 2

// A tally counts the kinds whose unchanged spec was compared with AWS, and those that were held.
type tally struct{ compared, held, falselyHeld atomic.Int64 }

func (t *tally) count(wasHeld, wroteOnlyTags bool) {
	t.compared.Add(1)
	if wasHeld {
		t.held.Add(1)
	}
	if wasHeld && wroteOnlyTags {
		t.falselyHeld.Add(1)
	}
}

// report takes the number of all examples, so that a run of a few has the same limit as a full one.
func (t *tally) report(examples int) error {
	if t.compared.Load() == 0 {
		return nil
	}
	limit := int64(examples * mostFalseHolds / 100)
	fmt.Printf("Of %d kinds with an unchanged spec, %d were held, and %d of those for a false difference. The limit is %d.\n",
		t.compared.Load(), t.held.Load(), t.falselyHeld.Load(), limit)
	if t.falselyHeld.Load() > limit {
		return fmt.Errorf("more than %d%% of the kinds were held for a false difference", mostFalseHolds)
	}
	return nil
}
