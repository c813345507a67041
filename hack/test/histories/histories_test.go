// Package histories has only tests. They play random histories on a model of Crossplane,
// the provider and AWS, against the real function and the real audit.
package histories

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
)

var (
	histories = flag.Int("histories", 200, "how many random histories to play")
	firstSeed = flag.Int("first-seed", 1, "the seed of the first history")
)

// A light that is always red would never be wrong, so these shares bound it. They apply from minHistories on.
const (
	minHistories   = 200
	minGreen       = 0.30 // of the histories
	maxFalseAlarms = 0.10 // of the histories whose rebuild worked
)

// A function that refused everything would never duplicate, so this share of the histories with no slip bounds its refusals.
const (
	minClean        = 500
	maxCleanRefused = 0.01
)

// inputWithAccounts is a file for the audit's --input.
var inputWithAccounts = filepath.Join(os.TempDir(), fmt.Sprint("accounts-", os.Getpid(), ".json"))

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // The heap is tiny, and collecting it would take a third of the time.
	if err := os.WriteFile(
		inputWithAccounts,
		[]byte(protojson.Format(toStruct(fields{"accounts": accountEntries}))),
		0o600,
	); err != nil {
		panic(err)
	}
	m.Run()
	_ = os.Remove(inputWithAccounts)
}

func historyOf(seed int) history {
	return newDice(seed).history().withValues(seed).withParents(seed).withSlips(seed)
}

func TestGreenMeansThatARebuildWorks(t *testing.T) {
	n := tally{falseAlarms: map[string]int{}, faults: map[breach]int{}, excuses: map[exception]int{}}
	for seed := *firstSeed; seed < *firstSeed+*histories; seed++ {
		h := historyOf(seed).withLingering(seed)
		o := play(t, h, allSafeguards)
		n.add(o, !slices.ContainsFunc(h.steps, func(s step) bool { return slices.Contains(slips, s.move) }))
		if o.isClean && o.refusal != "" {
			t.Logf("seed %d is refused with no slip: %.200s", seed, o.refusal)
		}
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
	if n.clean >= minClean && float64(n.cleanRefused) >= maxCleanRefused*float64(n.clean) {
		t.Errorf("%d of the %d histories with no slip meet a refusal", n.cleanRefused, n.clean)
	}
}

// In this history the cluster is lost while a nested XR waits for an MR that needs no name.
func TestAStageThatWaitsForAnMRIsNotGreen(t *testing.T) {
	if o := play(t, newDice(9584).history(), allSafeguards); len(o.faults) > 0 {
		t.Error(strings.Join(o.log, "\n"))
	}
}

// Only a long run draws these histories.
func TestRareHistories(t *testing.T) {
	for name, seed := range map[string]int{
		"a renamed key whose record has a sibling's id":             4821,
		"a renamed XR whose fixed name waits for its parent":        4938,
		"a mistyped scope whose fixed name waits for its parent":    12865,
		"a renamed key whose fixed name is not its id":              11961,
		"a key renamed back, with a deleted resource under it":      12381,
		"a key renamed back, with a live resource under it":         16787,
		"a key renamed while its MR is held":                        16171,
		"a renamed key that has an import annotation":               16823,
		"an audit while the provider can't find a held MR":          17797,
		"a name from the UID, after the claim's other XR took over": 17888,
	} {
		if o := play(t, historyOf(seed), allSafeguards); len(o.faults) > 0 {
			t.Errorf("%s:\n%s", name, strings.Join(o.log, "\n"))
		}
	}
}

func explain(t *testing.T, h history, b breach) string {
	t.Helper()
	h = shrink(h, func(simpler history) bool { return play(t, simpler, allSafeguards).has(b) })
	return fmt.Sprintf("%s\n%s", h, strings.Join(play(t, h, allSafeguards).log, "\n"))
}

type tally struct {
	histories, cameBack int
	// clean histories have no slip, and cleanRefused are those of them that meet a refusal.
	clean, cleanRefused int
	excuses             map[exception]int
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

func (n *tally) addLights(o outcome) {
	n.histories++
	n.condition.add(o.isGreen, o.cameBack && o.alarm != "")
	n.audit.add(o.auditIsGreen, o.cameBack && !o.auditIsGreen)
	if o.cameBack {
		n.cameBack++
	}
	if o.cameBack && o.alarm != "" {
		n.falseAlarms[o.alarm]++
	}
}

// add counts the lights only for a history with none of slips_test.go's moves. After those, red is often right by luck alone.
func (n *tally) add(o outcome, countsLights bool) {
	if countsLights {
		n.addLights(o)
	}
	if o.isClean {
		n.clean++
	}
	if o.isClean && o.refusal != "" {
		n.cleanRefused++
	}
	for _, excuse := range o.excuses {
		n.excuses[excuse]++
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
