// Package histories has only tests. They play random histories on a model of Crossplane,
// the provider and AWS, against the real function and the real audit.
package histories

import (
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"testing"
)

var (
	histories = flag.Int("histories", 200, "how many random histories to play")
	firstSeed = flag.Int("first-seed", 1, "the seed of the first history")
)

// A light that is always red would never be wrong, so these shares bound it. They apply from minHistories on.
const (
	minHistories   = 200
	minGreen       = 0.35 // of all histories
	maxFalseAlarms = 0.10 // of the histories whose rebuild worked
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // The heap is tiny, and collecting it would take a third of the time.
	os.Exit(m.Run())
}

func TestGreenMeansThatARebuildWorks(t *testing.T) {
	n := tally{falseAlarms: map[string]int{}, faults: map[breach]int{}}
	for seed := *firstSeed; seed < *firstSeed+*histories; seed++ {
		h := newDice(seed).history()
		o := play(t, h, allSafeguards)
		n.add(o)
		for _, f := range o.faults {
			if n.faults[f.breach] == 1 {
				t.Errorf("%s, with -first-seed=%d -histories=1. Shrunk:\n%s", f.breach, seed, explain(t, h, f.breach))
			} else {
				t.Errorf("%s, with -first-seed=%d", f.breach, seed)
			}
		}
	}
	t.Logf("%+v", n)
	if n.histories >= minHistories {
		n.wantUseful(t, "the condition", n.condition)
		n.wantUseful(t, "the audit", n.audit)
	}
}

func explain(t *testing.T, h history, b breach) string {
	t.Helper()
	h = shrink(h, func(simpler history) bool { return play(t, simpler, allSafeguards).has(b) })
	return fmt.Sprintf("%s\n%s", h, strings.Join(play(t, h, allSafeguards).log, "\n"))
}

type tally struct {
	histories, cameBack int
	condition, audit    light
	// falseAlarms are the condition's, by reason.
	falseAlarms map[string]int
	faults      map[breach]int
}

type light struct{ green, falseAlarms int }

func (l *light) add(isGreen, isFalseAlarm bool) {
	if isGreen {
		l.green++
	}
	if isFalseAlarm {
		l.falseAlarms++
	}
}

func (n *tally) add(o outcome) {
	n.histories++
	n.condition.add(o.isGreen, o.cameBack && o.alarm != "")
	n.audit.add(o.auditIsGreen, o.cameBack && !o.auditIsGreen)
	if o.cameBack {
		n.cameBack++
	}
	if o.cameBack && o.alarm != "" {
		n.falseAlarms[o.alarm]++
	}
	for _, f := range o.faults {
		n.faults[f.breach]++
	}
}

func (n *tally) wantUseful(t *testing.T, name string, l light) {
	t.Helper()
	if float64(l.green) < minGreen*float64(n.histories) {
		t.Errorf("%s was green after only %d of %d histories, too few to show anything", name, l.green, n.histories)
	}
	if float64(l.falseAlarms) > maxFalseAlarms*float64(n.cameBack) {
		t.Errorf("%s was red before %d of the %d rebuilds that worked", name, l.falseAlarms, n.cameBack)
	}
}
