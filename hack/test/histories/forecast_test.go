package histories

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"function-aws-importer/function/audit"
	"function-aws-importer/function/rebuild"
)

func TestAForecastEqualsTheAuditOnceTheStepHasRun(t *testing.T) {
	n := map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*histories; seed++ {
		h := newDice(seed).history()
		// A forecast asks AWS nothing, so it can't know what AWS doesn't list, or whose account a Secret leads to.
		h.steps, h.setup.unlisted, h.setup.partnerIsHidden = nil, nil, false
		// Neither can see that a Composition sets an external name, and their guesses differ.
		for i := range h.templates {
			h.templates[i].pinned = false
		}
		differences := compareForecast(t, h, n)
		if len(differences) > 0 {
			h = shrink(h, func(simpler history) bool { return len(compareForecast(t, simpler, map[string]int{})) > 0 })
			t.Errorf("with -first-seed=%d -histories=1:\n%s\n%s", seed, h, strings.Join(compareForecast(t, h, n), "\n"))
		}
	}
	t.Log(n)
	for _, verdict := range []rebuild.Verdict{rebuild.ComesBack, rebuild.NeedsNoImport, rebuild.WouldBeDuplicated} {
		if *histories >= minHistories && n[string(verdict)] < 10 {
			t.Errorf("only %d forecasts were %s, too few to show anything", n[string(verdict)], verdict)
		}
	}
}

// compareForecast installs the step for an app that has run without it. It counts the forecast's verdicts in n.
func compareForecast(t *testing.T, h history, n map[string]int) (differences []string) {
	t.Helper()
	hasPartner := slices.ContainsFunc(h.templates, func(t template) bool { return t.inPartner })
	inWorld(t, h.setup, h.templates, allSafeguards, func(w *world) {
		w.lacksStep = true
		w.settle()
		forecast := w.apps[0].verdicts(audit.Flags{Forecast: true})
		w.lacksStep = false
		w.rest()
		audited := w.apps[0].verdicts(audit.Flags{})
		for _, was := range forecast {
			is := audited[slices.IndexFunc(audited, func(r rebuild.Row) bool { return r.Kind == was.Kind && r.Name == was.Name })]
			n[string(was.Verdict)]++
			// Only AWS knows whose account it asks, so there a forecast may doubt what works.
			isCautious := hasPartner && was.Verdict == rebuild.Unchecked
			// The two may differ on just how an MR is at risk.
			if was.Verdict != is.Verdict && (was.IsSafe() || is.IsSafe()) && !isCautious {
				differences = append(differences, fmt.Sprintf("%s %q was forecast as %s (%s), but is %s (%s)",
					was.Kind, was.Key, was.Verdict, was.Reason, is.Verdict, is.Reason))
			}
		}
	})
	return differences
}

func (a *app) verdicts(flags audit.Flags) []rebuild.Row {
	flags.Output = "json"
	text, _ := a.audit(flags)
	var report struct{ Resources []rebuild.Row }
	if err := json.Unmarshal([]byte(text), &report); text != "" && err != nil {
		panic(fmt.Sprint("the report is not JSON: ", err))
	}
	return report.Resources
}
