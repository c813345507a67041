package audit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"function-aws-importer/function/command"
	"function-aws-importer/function/match"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/state"
)

// The statuses of a row of an earlier report.
const (
	restored = "restored"
	replaced = "replaced"
	refused  = "refused"
	held     = "held"
	missing  = "missing"
)

// A restoreRow says what has become of a row of an earlier report.
type restoreRow struct {
	Status       string `json:"status"`
	Kind         string `json:"kind"`
	Namespace    string `json:"namespace"`
	Name         string `json:"name"`
	ExternalName string `json:"externalName"`
	XR           string `json:"xr"`
	Owner        string `json:"owner"`
	Key          string `json:"key"`
	// Now is the external name that has replaced it.
	Now string `json:"now,omitempty"`
	// Differences are what the import of a held MR would change.
	Differences []problem.Change `json:"differences,omitempty"`
	// Fix has the cause too. Each of its further lines ends with a command.
	Fix string `json:"fix,omitempty"`
	// NeedsPerson means that waiting won't change the status.
	NeedsPerson bool `json:"needsPerson,omitempty"`

	// currentXR is its XR as that is named now, if it is there.
	currentXR string
}

// lastingName is the owner where that doesn't have the XR's name: a claim's XR has another name after a restore.
func (r restoreRow) lastingName() string {
	if r.Owner != "" && !strings.HasSuffix(r.Owner, r.XR[strings.LastIndex(r.XR, "/")+1:]) {
		return r.Owner
	}
	return shortXR(r.XR)
}

type namedResource struct{ kind, externalName string }

type kindInSlot struct{ kind, slot string }

// A comparison holds the cluster as it is now, indexed so that each kept row takes the same time however many there are.
type comparison struct {
	*audit
	// hasTimes is false for a report of the first two formats, which doesn't say when a resource was created.
	hasTimes bool
	wasKept  map[namedResource]bool
	// inSlot counts the MRs that each owner has under each key, apart from those that are going.
	inSlot map[kindInSlot]int
	// xrByRef has each XR, and xrByOwner each that has an owner. xrByName has those that are refused, by the last part of their owner.
	xrByRef, xrByOwner, xrByName map[string]*currentXR
}

type currentXR struct {
	state.XR
	// migrates means that its Input has migrateFrom.
	migrates bool
	// refusal is nil unless the function refuses it.
	refusal *xrFinding
	// hadBefore are the external names, by key, that the kept report has for the keys that are refused.
	hadBefore map[string]string
}

func (a *audit) compare(kept command.KeptReport, now *report) []restoreRow {
	c := a.newComparison(kept, now)
	rows, awaitsPerson := make([]restoreRow, len(kept.Resources)), map[string]bool{}
	for i, current := range pair(kept, now.Resources) {
		rows[i] = c.judge(&kept.Resources[i], current)
		if rows[i].NeedsPerson && rows[i].currentXR != "" && rows[i].Status != replaced {
			awaitsPerson[rows[i].currentXR] = true
		}
	}
	fixes := map[string]string{}
	for i := range rows {
		row := &rows[i]
		if row.Status == refused {
			if fixes[row.currentXR] == "" {
				fixes[row.currentXR] = c.xrByRef[row.currentXR].fixOfRefusal()
			}
			row.Fix = fixes[row.currentXR]
		}
		row.Fix = problem.ForCluster(row.Fix, a.flags.Cluster.ForKubectl())
		// A later stage, or an MR that refers to a held one, waits for the same person.
		row.NeedsPerson = row.NeedsPerson || row.Status != restored && awaitsPerson[row.currentXR]
	}
	return rows
}

func (a *audit) newComparison(kept command.KeptReport, now *report) *comparison {
	findings := now.XRs
	c := &comparison{
		audit: a, hasTimes: kept.Time != "", wasKept: map[namedResource]bool{}, inSlot: map[kindInSlot]int{},
		xrByRef: map[string]*currentXR{}, xrByOwner: map[string]*currentXR{}, xrByName: map[string]*currentXR{},
	}
	for _, old := range kept.Resources {
		c.wasKept[namedResource{rebuild.KindName(old.Kind), old.ExternalName}] = true
	}
	for i := range now.Resources {
		if row := &now.Resources[i]; slotOf(row) != "" && !row.MR.Terminating {
			c.inSlot[kindInSlot{rebuild.KindName(row.Kind), slotOf(row)}]++
		}
	}
	for _, o := range a.xrs {
		input := a.steps.ofXR(o).Settings.Input
		xr := &currentXR{XR: a.steps.cluster.ReadXR(o, input), migrates: input.MigrateFrom != nil}
		c.xrByRef[xr.String()], c.xrByOwner[xr.Owner] = xr, xr
	}
	for i, finding := range findings {
		if xr := c.xrByRef[finding.XR]; finding.Verdict == rebuild.WouldBeRefused {
			xr.refusal, xr.hadBefore = &findings[i], map[string]string{}
			c.xrByOwner[xr.Owner], c.xrByName[xr.Owner[strings.LastIndexAny(xr.Owner, ":/")+1:]] = xr, xr
		}
	}
	delete(c.xrByOwner, "")
	return c
}

// xrOf returns the XR that has the row or should have it, or nil. For the first release's rows, only a generated name can show that.
func (c *comparison) xrOf(old, current *rebuild.Row) *currentXR {
	switch {
	case current != nil:
		return c.xrByRef[current.XR]
	case old.XR != "" || old.Owner != "":
		return cmp.Or(c.xrByRef[old.XR], c.xrByOwner[old.Owner])
	}
	for name := old.Name; strings.LastIndex(name, "-") > 0; {
		if name = name[:strings.LastIndex(name, "-")]; c.xrByName[name] != nil {
			return c.xrByName[name]
		}
	}
	return nil
}

// judge takes nil for a row that no MR stands for.
func (c *comparison) judge(old, current *rebuild.Row) restoreRow {
	r := restoreRow{
		Status: missing, Kind: old.Kind, Namespace: old.Namespace, Name: old.Name, ExternalName: old.ExternalName,
		XR: old.XR, Owner: old.Owner, Key: old.Key,
	}
	if current != nil && c.isAnothers(old, current) {
		r.Fix, r.NeedsPerson = problem.RestoreTaken(current.Owner)+problem.ToSeeWhy(current.MR.Ref()), true
		return r
	}
	xr := c.xrOf(old, current)
	if xr != nil {
		r.currentXR = xr.String()
	}
	// Any resource will do for one that didn't exist yet, or is harmless to create again.
	mustBeSame := old.ExternalName != "" && !isHarmless(old)
	isNameless := current == nil || mustBeSame && current.ExternalName == ""
	switch {
	case current != nil && current.MR.Terminating:
		r.Fix = problem.RestoreTerminating + problem.ToSeeWhy(current.MR.Ref())
	case current != nil && mustBeSame && c.markIfReplaced(&r, old, current):
	case xr != nil && xr.refusal != nil && (isNameless || current.MR.Hold != nil):
		r.Status, r.NeedsPerson = refused, !xr.refusal.isPassing
		if mustBeSame && old.Key != "" && strings.Contains(xr.refusal.Fix, problem.Quote(old.Key)) {
			xr.hadBefore[old.Key] = old.ExternalName
		}
	case current == nil && xr != nil:
		r.Fix = problem.RestoreNotComposed + problem.ToSeeWhy(xr.Ref)
	case current == nil && old.XR == "" && c.hasTimes:
		r.Fix = problem.RestoreNoManifest
	case current == nil:
		r.Fix = problem.RestoreNoXR
	case current.MR.Hold != nil:
		r.Status, r.NeedsPerson = held, current.MR.Hold.Awaits != ""
		r.Differences, r.Fix = c.changes[current.MR.Ref().String()], xr.fixOfHold(current.MR)
	case current.Code == problem.TwoManagers.Code || c.inSlot[kindInSlot{rebuild.KindName(current.Kind), slotOf(current)}] > 1:
		r.Fix, r.NeedsPerson = problem.RestoreTwoMRs+problem.ToSeeWhy(current.MR.Ref()), true
	case old.ExternalName == "":
		r.Status = restored // It had no resource to lose, and its MR is back.
	case current.MR.NotSynced != "" && current.Stuck:
		r.Fix, r.NeedsPerson = problem.RestoreStuck+problem.ToSeeWhy(current.MR.Ref()), true
	case current.MR.NotSynced != "":
		r.Fix = problem.RestoreNotSynced(current.MR.NotSynced) + problem.ToSeeWhy(current.MR.Ref())
	case isNameless || !current.MR.IsObserved:
		r.Fix = problem.RestoreNotObserved + problem.ToSeeWhy(current.MR.Ref())
	default:
		r.Status = restored
	}
	return r
}

// isAnothers reports whether another XR has the resource now, and nothing says that this is a move.
func (c *comparison) isAnothers(old, current *rebuild.Row) bool {
	xr := c.xrByRef[current.XR]
	isMoved := xr != nil && (xr.migrates || xr.Overrides.Formerly == old.Owner)
	return old.Owner != "" && current.Owner != "" && old.Owner != current.Owner && !isMoved
}

// markIfReplaced reports whether the MR has another resource than it had.
func (c *comparison) markIfReplaced(r *restoreRow, old, current *rebuild.Row) bool {
	hasOtherName := current.ExternalName != "" && current.ExternalName != old.ExternalName
	switch {
	case isElsewhere(old, current):
		r.Now, r.Fix = current.OwnARN, problem.RestoreElsewhere+problem.ToSeeWhy(current.MR.Ref())
	case hasOtherName && c.wasKept[namedResource{rebuild.KindName(old.Kind), current.ExternalName}]:
		r.Now, r.Fix = current.ExternalName, problem.RestoreSwapped+problem.ToNameAsBefore(current.MR.Ref(), old.ExternalName)
	case hasOtherName:
		r.Now, r.Fix = current.ExternalName, problem.RestoreOtherName+problem.ToNameAsBefore(current.MR.Ref(), old.ExternalName)
	case current.Created == "" || current.Created == old.Created || current.ExternalName == "":
		return false
	case c.hasTimes:
		r.Fix = problem.RestoreCreatedAnew + problem.ToSeeWhy(current.MR.Ref())
	default:
		r.Fix = problem.RestoreMayBeCreatedAnew + problem.ToSeeWhy(current.MR.Ref())
	}
	r.Status, r.NeedsPerson = replaced, true
	return true
}

func (xr *currentXR) fixOfRefusal() string {
	fix := xr.refusal.Fix
	if !xr.refusal.isPassing {
		fix += problem.ToImportAsBefore(xr.Target(), xr.hadBefore)
	}
	if !problem.HasCommand(fix) {
		fix += problem.ToSeeWhy(xr.Ref)
	}
	return fix
}

// fixOfHold takes the function's own words from the XR's condition. The XR may be nil.
func (xr *currentXR) fixOfHold(mr *state.MR) string {
	switch {
	case mr.Hold.Awaits == "" && mr.NotSynced != "":
		return problem.RestoreNotSynced(mr.NotSynced) + problem.ToSeeWhy(mr.Ref())
	case mr.Hold.Awaits == "":
		return problem.RestoreNotObserved + problem.ToSeeWhy(mr.Ref())
	case xr == nil:
		return problem.RestoreHeld + problem.ToSeeWhy(mr.Ref())
	case xr.Condition.Reason != problem.ReasonHeld:
		return problem.RestoreHeld + problem.ToSeeWhy(xr.Ref)
	case !problem.HasCommand(xr.Condition.Message):
		return xr.Condition.Message + problem.ToSeeWhy(xr.Ref)
	}
	return xr.Condition.Message
}

// isElsewhere tells a namesake from the resource that the kept report had.
// An older report has only the ARNs that its lookup found, and for a record those are the carrier's.
func isElsewhere(old, current *rebuild.Row) bool {
	before := old.ARNs
	if old.OwnARN != "" {
		before = []string{old.OwnARN}
	} else if old.Verdict != rebuild.ComesBack || old.By == string(match.ByRecord) {
		return false
	}
	now, err := arn.Parse(current.OwnARN)
	if err != nil || len(before) == 0 {
		return false
	}
	differ := func(a, b string) bool { return a != b && a != "" && b != "" }
	return !slices.ContainsFunc(before, func(text string) bool {
		was, _ := arn.Parse(text)
		return !differ(was.AccountID, now.AccountID) && !differ(was.Region, now.Region)
	})
}
