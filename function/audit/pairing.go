package audit

import (
	"function-aws-importer/function/catalog"
	"function-aws-importer/function/command"
	"function-aws-importer/function/rebuild"
)

// A rowID is a row's external name, and where its MR is. A pairing that disregards either puts a constant there.
type rowID struct{ externalName, where string }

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
func pair(report command.KeptReport, current []rebuild.Row) []*rebuild.Row {
	kept := report.Resources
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
	if report.Time == "" {
		pairBy(
			anyOfItsKind,
			func(old *rebuild.Row) bool { return slotOf(old) == "" && (isHarmless(old) || old.ExternalName == "") },
		)
	}
	return paired
}
