package fill

import (
	"slices"

	"function-aws-importer/function/catalog"
	"function-aws-importer/function/command"
	"function-aws-importer/function/problem"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/state"
)

// keptNames are the report's rows for MRs that no XR composed, by their kind and name. It is nil if there is no report.
type keptNames map[kindAndName][]rebuild.Row

type kindAndName struct{ kind, name string }

func newKeptNames(kept command.KeptReport) keptNames {
	if len(kept.Resources) == 0 {
		return nil
	}
	k := keptNames{}
	for _, row := range kept.Resources {
		if key := (kindAndName{rebuild.KindName(row.Kind), row.Name}); row.XR == "" {
			k[key] = append(k[key], row)
		}
	}
	return k
}

// namesakesOf are those of any namespace and either API scope.
func (k keptNames) namesakesOf(r *state.Resource) []rebuild.Row {
	return k[kindAndName{r.Kind.Name, r.Name}]
}

// isRowOf takes a manifest with no namespace to be for any, as Helm and kubectl add one later.
func isRowOf(r *state.Resource, row rebuild.Row) bool {
	return row.Kind == r.Kind.GroupKind && (r.Namespace == "" || row.Namespace == r.Namespace)
}

func (k keptNames) rowsOf(r *state.Resource) []rebuild.Row {
	return slices.DeleteFunc(slices.Clone(k.namesakesOf(r)), func(row rebuild.Row) bool { return !isRowOf(r, row) })
}

// imports returns the external names by key, for the MRs whose resources the provider would not find by itself.
func (k keptNames) imports(resources []*state.Resource) map[string]string {
	names := map[string]string{}
	for _, r := range resources {
		rows := k.rowsOf(r)
		if len(rows) != 1 || rows[0].ExternalName == "" || r.Skipped() || r.Kind.Strategy == catalog.FromSpec {
			continue
		}
		if !r.NamesItself() || rows[0].ExternalName != r.Name {
			names[r.Key] = rows[0].ExternalName
		}
	}
	return names
}

// hasNamesakeOf counts only one that had a resource.
func (k keptNames) hasNamesakeOf(r *state.Resource) bool {
	return slices.ContainsFunc(k.namesakesOf(r), func(row rebuild.Row) bool { return row.ExternalName != "" })
}

// doubtOfName holds the name that the MR is about to get, if any, against the report.
func (k keptNames) doubtOfName(r *state.Resource, externalName string) *problem.Problem {
	if len(k.rowsOf(r)) > 1 {
		return problem.FillNeedsNamespace
	}
	differ := func(kept, now string) bool { return kept != "" && kept != now }
	for _, row := range k.namesakesOf(r) {
		switch isOwn := isRowOf(r, row); {
		case isOwn && (differ(row.Region, r.Desired.Region) || differ(row.ProviderConfig, r.ProviderConfig().Name)):
			return problem.FillIsElsewhere(row.Region, row.ProviderConfig)
		case !isOwn && externalName != "" && row.ExternalName == externalName:
			return problem.FillsTwo(externalName, row.Kind+"/"+row.Namespace+"/"+row.Name)
		}
	}
	return nil
}
