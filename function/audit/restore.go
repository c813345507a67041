package audit

import (
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/match"
	"function-aws-importer/function/rebuild"
)

// The statuses of a row of an earlier report.
const (
	restored = "restored"
	replaced = "replaced"
	refused  = "refused"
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
	Fix string `json:"fix,omitempty"`

	// refusedXR is the XR, as it is named now, whose refusal gave the status.
	refusedXR string
}

// lastingName is the owner where that doesn't have the XR's name: a claim's XR has another name after a restore.
func (r restoreRow) lastingName() string {
	if r.Owner != "" && !strings.HasSuffix(r.Owner, r.XR[strings.LastIndex(r.XR, "/")+1:]) {
		return r.Owner
	}
	return shortXR(r.XR)
}

// A rowID is a row's external name, and where its MR is. A pairing that disregards either puts a constant there.
type rowID struct{ externalName, where string }

type namedResource struct{ kind, externalName string }

// A pairing gives rows that have the same id to each other. An empty id pairs with nothing.
type pairing func(*rebuild.Row) rowID

// pairings are tried in order. A name alone comes late, since it may recur in another account or parent,
// and since two MRs that have swapped their resources are not restored.
var pairings = []pairing{
	func(r *rebuild.Row) rowID { return idIf(r.ExternalName, slotOf(r)) },
	func(r *rebuild.Row) rowID { return idIf(r.ExternalName, r.Namespace+"/"+r.Name) },
	func(r *rebuild.Row) rowID { return idIf("any name", slotOf(r)) },
	byNameAlone,
	// The first release's reports have no owners or keys.
	func(r *rebuild.Row) rowID { return idIf("any name", r.Namespace+"/"+r.Name) },
}

// byNameAlone stays within one XR for a name that is unique only within a parent, since a report shows no parents.
func byNameAlone(r *rebuild.Row) rowID {
	if catalog.Named(rebuild.KindName(r.Kind)).HasParent() && r.Owner != "" {
		return idIf(r.ExternalName, r.Owner)
	}
	return idIf(r.ExternalName, "anywhere")
}

func idIf(externalName, where string) rowID {
	if externalName == "" || where == "" {
		return rowID{}
	}
	return rowID{externalName, where}
}

func slotOf(r *rebuild.Row) string {
	if r.Owner == "" || r.Key == "" {
		return ""
	}
	return r.Owner + " " + r.Key
}

// anyOfItsKind is for a first release's report, where nothing else ties a new attachment to the old one,
// or a new MR to one that had no external name.
func anyOfItsKind(r *rebuild.Row) rowID { return rowID{"any name", r.Namespace + "/"} }

func isHarmless(r *rebuild.Row) bool { return catalog.Named(rebuild.KindName(r.Kind)).HarmlessToRepeat }

// pair gives each kept row the current one that stands for it, or nil. No current row is given twice.
func pair(kept, current []rebuild.Row) []*rebuild.Row {
	paired, taken := make([]*rebuild.Row, len(kept)), map[*rebuild.Row]bool{}
	pairBy := func(idOf pairing, suits func(*rebuild.Row) bool) {
		type id struct {
			kind string
			id   rowID
		}
		free := map[id][]*rebuild.Row{}
		for i := range current {
			if row := &current[i]; !taken[row] && idOf(row) != (rowID{}) {
				key := id{rebuild.KindName(row.Kind), idOf(row)}
				free[key] = append(free[key], row)
			}
		}
		for i := range kept {
			key := id{rebuild.KindName(kept[i].Kind), idOf(&kept[i])}
			if paired[i] == nil && len(free[key]) > 0 && suits(&kept[i]) {
				paired[i], free[key] = free[key][0], free[key][1:]
				taken[paired[i]] = true
			}
		}
	}
	for _, idOf := range pairings {
		pairBy(idOf, func(*rebuild.Row) bool { return true })
	}
	pairBy(anyOfItsKind, func(old *rebuild.Row) bool { return slotOf(old) == "" && (isHarmless(old) || old.ExternalName == "") })
	return paired
}

func compareWithKept(kept []rebuild.Row, now *report) []restoreRow {
	rows := make([]restoreRow, len(kept))
	wasKept := map[namedResource]bool{}
	for _, old := range kept {
		wasKept[namedResource{rebuild.KindName(old.Kind), old.ExternalName}] = true
	}
	for i, current := range pair(kept, now.Resources) {
		old := &kept[i]
		rows[i] = restoreRow{
			Kind: old.Kind, Namespace: old.Namespace, Name: old.Name, ExternalName: old.ExternalName,
			XR: old.XR, Owner: old.Owner, Key: old.Key,
		}
		rows[i].setStatus(old, current, now.XRs)
		if rows[i].Status == replaced && wasKept[namedResource{rebuild.KindName(old.Kind), rows[i].Now}] {
			rows[i].Fix = "It has a resource that another MR had: give it the old external name, and delete nothing"
		}
	}
	return rows
}

func (r *restoreRow) setStatus(old, current *rebuild.Row, xrs []xrFinding) {
	refusal := slices.IndexFunc(xrs, func(xr xrFinding) bool { return xr.Verdict == rebuild.WouldBeRefused && xr.had(old) })
	switch {
	case current != nil && current.MR != nil && current.MR.Terminating:
		r.Status, r.Fix = missing, "Its MR is being deleted. See that it keeps its AWS resource, and that its XR is applied"
	case current != nil && isElsewhere(old, current):
		r.Status, r.Now = replaced, current.OwnARN
		r.Fix = "It is in another account or region than it was: correct its ProviderConfig or region"
	case current != nil && (current.ExternalName == old.ExternalName || old.ExternalName == "" || isHarmless(old)):
		r.Status = restored
	case current != nil && current.ExternalName != "":
		r.Status, r.Now = replaced, current.ExternalName
		r.Fix = "If the old one still exists, this is a duplicate: give the MR the old external name, and delete the new resource. " +
			"If it was deleted, keep a new report in place of this one, once nothing is missing or refused"
	case refusal >= 0:
		r.Status, r.Fix, r.refusedXR = refused, xrs[refusal].Fix, xrs[refusal].XR
	case current != nil:
		r.Status, r.Fix = missing, "Its MR is back, but has no external name yet. Wait, or see its Synced condition"
	default:
		r.Status, r.Fix = missing, "Apply its XR or claim under its old name, and wait for the Composition's stages"
	}
}

// isElsewhere tells a namesake from the resource that the kept report found. A record's ARN is only its carrier's.
func isElsewhere(old, current *rebuild.Row) bool {
	now, err := arn.Parse(current.OwnARN)
	if err != nil || old.Verdict != rebuild.ComesBack || old.By == string(match.ByRecord) || len(old.ARNs) == 0 {
		return false
	}
	differ := func(a, b string) bool { return a != b && a != "" && b != "" }
	return !slices.ContainsFunc(old.ARNs, func(text string) bool {
		was, _ := arn.Parse(text)
		return !differ(was.AccountID, now.AccountID) && !differ(was.Region, now.Region)
	})
}

// had reports whether the row was this XR's. For the first release's rows, only a generated name can show that.
func (xr xrFinding) had(old *rebuild.Row) bool {
	if old.XR != "" || old.Owner != "" {
		return old.XR == xr.XR || old.Owner != "" && old.Owner == xr.Owner
	}
	name := xr.Owner[strings.LastIndexAny(xr.Owner, ":/")+1:]
	return name != "" && strings.HasPrefix(old.Name, name+"-")
}
