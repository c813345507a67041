package histories

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protojson"

	"function-aws-importer/function/audit"
	"function-aws-importer/function/command"
	"function-aws-importer/function/defaults"
	"function-aws-importer/function/resolve"
)

// An outcome is what was promised at the end of a history, and what a rebuild then did.
type outcome struct {
	// alarm is the reason of the lowest false condition, if the top one is false.
	alarm                 string
	isGreen, auditIsGreen bool
	// cameBack means that every resource existed, and had the same id after the rebuild, with no refusal.
	cameBack bool
	// isClean means that nobody slipped or set onNotFound: Fail, and refusal is the last one before the rebuild.
	isClean bool
	refusal string
	excuses []exception
	faults  []fault
	log     []string
}

func (o outcome) has(b breach) bool {
	return slices.ContainsFunc(o.faults, func(f fault) bool { return f.breach == b })
}

func play(t *testing.T, h history, guards safeguards) (o outcome) {
	t.Helper()
	inWorld(t, h.setup, h.templates, guards, func(w *world) {
		for _, s := range h.steps {
			w.take(s)
		}
		w.aws.recover() // Neither light promises that AWS answers.
		w.endedAbruptly = h.endsAbruptly
		if h.endsAbruptly {
			w.reconcileAll()
		} else {
			w.rest()
		}
		refusal := w.refusal
		o = w.apps[0].judge()
		o.isClean, o.refusal = !w.hasSlipped && !w.failsIfNotFound && !h.startsWithASlip(), refusal
	})
	return o
}

func (w *world) take(s step) {
	if s.turns == untilSettled {
		w.settle()
	} else {
		w.advance(s.turns)
	}
	a, t := w.apps[s.app%len(w.apps)], w.templates[s.template%len(w.templates)]
	w.logf("MOVE: %s (%s in %s, template %d)", s.move, a.tenant, a.cluster.name, t.id)
	w.dice = newDice(s.seed)
	s.move.do(a, t)
}

// judge reads both lights, and puts them to the test.
func (a *app) judge() outcome {
	o, message := outcome{alarm: a.alarm(), isGreen: a.isGreen()}, a.xr.condition.message
	report, isSafe := a.audit(audit.Flags{})
	isComplete := a.isComplete()
	// The audit speaks for the MRs that exist. It can't know of a stage that is just about to be added.
	o.auditIsGreen = isSafe && (isComplete || !a.endedAbruptly)

	wasHeld := a.isHeld()
	loss := a.rebuild()
	o.cameBack = loss == "" && isComplete
	if o.isGreen && loss != "" {
		a.blame(wrongCondition, "%s, after: %s", loss, message)
	}
	// The audit says whether a resource would be found, not whether its Composition agrees with it.
	if o.auditIsGreen && loss != "" && (loss != stillHeld || !wasHeld) {
		a.blame(wrongAudit, "%s, after: %s", loss, report)
	}
	o.faults, o.excuses, o.log = a.faults, a.excuses, a.log
	return o
}

func (a *app) alarm() (reason string) {
	for _, x := range a.xr.family() {
		if x.condition.isTrue {
			break
		}
		reason = cmp.Or(x.condition.reason, reason)
	}
	if reason == "NotRehearsed" || reason == "WaiverInPlace" {
		return "" // Neither says that a rebuild would fail.
	}
	return reason
}

func (a *app) isGreen() bool { return a.xr.condition.isTrue }

// isComplete reports whether the provider has seen a resource for each template.
func (a *app) isComplete() bool {
	return !slices.ContainsFunc(a.templates, func(t *template) bool {
		m := a.mrOf(t)
		return !t.absent && (m == nil || m.seen == nil)
	})
}

func (a *app) audit(flags audit.Flags) (report string, isSafe bool) {
	objects := a.cluster.objects(func(m *meta) bool { return m.app == a })
	if !slices.ContainsFunc(a.cluster.mrs, func(m *mr) bool { return m.app == a }) {
		return "", false
	}
	var in, out bytes.Buffer
	for _, o := range append(objects, a.providerConfig("default"), a.providerConfig(partnerConfig)) {
		in.WriteString(protojson.Format(o) + "\n")
	}
	if a.hasAccounts {
		flags.Step.Input = inputWithAccounts
	}
	options, given := a.options(), a.settings()
	err := audit.Run(context.Background(), flags, command.Setup{
		Given: defaults.Defaults{
			Scope: given.Scope, OnNotFound: given.OnNotFound, OnMissingTag: given.OnMissingTag, OnUnscoped: given.OnUnscoped,
			OnImport: given.OnImport, LookupRole: given.LookupRole, Carrier: given.Carrier, Regions: given.Regions,
			FormerScope: given.FormerScope, OtherScopes: given.OtherScopes, AllowOverrides: given.AllowOverrides,
		},
		ConnectToAWS: func(context.Context) (*resolve.Resolver, string, error) { return options.Resolver, options.Region, nil },
		Region:       options.Region, Now: time.Now, In: &in, Out: &out, Progress: io.Discard,
	})
	if err != nil && !errors.Is(err, command.ErrAtRisk) {
		panic(fmt.Sprint("the audit did not run: ", err))
	}
	return out.String(), err == nil
}

const stillHeld = "an MR stays held"

func (a *app) isHeld() bool {
	return slices.ContainsFunc(a.cluster.mrs, func(m *mr) bool { return m.app == a && m.held != "" })
}

// rebuild loses the cluster and applies the app again. It returns what went wrong, or "".
func (a *app) rebuild() (loss string) {
	before := map[*template]*resource{}
	for _, t := range a.templates {
		if m := a.mrOf(t); m != nil {
			before[t] = m.seen
		}
	}
	a.logf("REBUILD")
	a.cluster.xrs, a.cluster.mrs = nil, nil
	a.restart()
	a.clusters, a.refusal = []*cluster{a.cluster}, ""
	a.withoutSecrets(a.apply)
	a.settle()
	if a.refusal != "" {
		return a.refusal
	}
	for _, t := range a.templates {
		if was, m := before[t], a.mrOf(t); was != nil && (m == nil || m.seen != was) {
			return fmt.Sprintf("%q is no longer %s", t.key, was.id)
		}
	}
	if a.isHeld() {
		return stillHeld
	}
	return ""
}
