package audit

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"function-aws-importer/function/rebuild"
)

// worstFirst is the order of the report.
var worstFirst = []rebuild.Verdict{
	rebuild.WouldImportAnother,
	rebuild.WouldBeDuplicated,
	rebuild.WouldBeRefused,
	rebuild.Unchecked,
	rebuild.ComesBack,
	rebuild.NeedsNoImport,
}

type report struct {
	Summary       summary                `json:"summary"`
	Resources     []rebuild.Row          `json:"resources"`
	Orphans       []rebuild.Orphan       `json:"orphans"`
	XRs           []xrFinding            `json:"xrs"`
	OrphanRecords []rebuild.OrphanRecord `json:"orphanRecords"`
	// Restore is nil without --against.
	Restore []restoreRow `json:"restore,omitempty"`
}

type summary struct {
	Resources int `json:"resources"`
	Safe      int `json:"safe"`
	AtRisk    int `json:"atRisk"`
	Unchecked int `json:"unchecked"`
	Orphans   int `json:"orphans"`
	// OrphanRegions were searched for orphans. There are none without a scope.
	OrphanRegions []string `json:"orphanRegions"`
	// UncheckedOrphanRegions could not be listed in every account.
	UncheckedOrphanRegions []string `json:"uncheckedOrphanRegions,omitempty"`
	// WithoutXR counts the MRs whose XR was not in the input.
	WithoutXR  int `json:"withoutXR"`
	OtherKinds int `json:"otherKinds"`
	// ScopeInTags is the scope that the MRs have, if the audit was given none.
	ScopeInTags string `json:"scopeInTags,omitempty"`
	// Forecast means that the verdicts are those with the step installed, which would make so many TagUpdates.
	Forecast   bool `json:"forecast,omitempty"`
	TagUpdates int  `json:"tagUpdates,omitempty"`
}

func newReport(mrs []rebuild.Row, xrs []xrFinding, orphans orphanSearch) *report {
	slices.SortFunc(mrs, func(a, b rebuild.Row) int {
		return cmp.Or(
			slices.Index(worstFirst, a.Verdict)-slices.Index(worstFirst, b.Verdict),
			cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name),
		)
	})
	r := &report{
		Summary:       summarize(mrs),
		Resources:     append([]rebuild.Row{}, mrs...),
		Orphans:       append([]rebuild.Orphan{}, orphans.found...),
		XRs:           xrs,
		OrphanRecords: append([]rebuild.OrphanRecord{}, orphans.records...),
	}
	r.Summary.Orphans = len(orphans.found)
	r.Summary.OrphanRegions, r.Summary.UncheckedOrphanRegions = distinct(orphans.searched), distinct(orphans.unchecked)
	return r
}

func summarize(mrs []rebuild.Row) summary {
	s := summary{Resources: len(mrs)}
	for _, mr := range mrs {
		if mr.LacksXR {
			s.WithoutXR++
		}
		if mr.TagUpdate {
			s.TagUpdates++
		}
		switch {
		case mr.IsSafe():
			s.Safe++
		case mr.Verdict == rebuild.Unchecked:
			s.Unchecked++
		default:
			s.AtRisk++
		}
	}
	return s
}

// fails gives the exit code. After a restore, only the comparison counts.
func (r *report) fails(uncheckedPasses bool) bool {
	if r.Restore != nil {
		return slices.ContainsFunc(r.Restore, func(row restoreRow) bool { return row.Status != restored })
	}
	xrFails := func(xr xrFinding) bool { return xr.Verdict != rebuild.Unchecked || !uncheckedPasses }
	return r.Summary.AtRisk > 0 || r.Summary.Unchecked > 0 && !uncheckedPasses || slices.ContainsFunc(r.XRs, xrFails)
}

func writeJSON[T *report | *listing](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}

// distinct sorts, and is never nil.
func distinct(texts []string) []string {
	return append([]string{}, slices.Compact(slices.Sorted(slices.Values(texts)))...)
}
