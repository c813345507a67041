package audit

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"function-aws-importer/function/command"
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
	command.Origin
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
	// AssumesScope means that a forecast has made up a scope, as the function is not installed yet.
	AssumesScope bool `json:"assumesScope,omitempty"`
	// UnreadyXRs counts those to which a Composition may yet add resources.
	UnreadyXRs int `json:"unreadyXRs,omitempty"`
	// DestroysData are the MRs that hold data and would destroy it if they were deleted.
	DestroysData []string `json:"destroysData,omitempty"`
	// Secrets are those to back up, each as its namespace and name.
	Secrets []string `json:"secrets,omitempty"`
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
		Resources:     mrs,
		Orphans:       append([]rebuild.Orphan{}, orphans.found...),
		XRs:           xrs,
		OrphanRecords: append([]rebuild.OrphanRecord{}, orphans.records...),
	}
	if mrs == nil {
		r.Resources = []rebuild.Row{}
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
		if mr.HoldsData && mr.DeletesResource {
			s.DestroysData = append(s.DestroysData, mrName(mr))
		}
		if s.Secrets = append(s.Secrets, mr.Secrets...); mr.LosesSecret && mr.MR.ConnectionSecret != "" {
			s.Secrets = append(s.Secrets, mr.MR.ConnectionSecret)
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
	s.DestroysData, s.Secrets = distinct(s.DestroysData), distinct(s.Secrets)
	return s
}

// mrName is short, and still tells the MR from all others: instance.rds/team-a/orders.
func mrName(mr rebuild.Row) string {
	return rebuild.KindName(mr.Kind) + "/" + strings.TrimPrefix(mr.Namespace+"/"+mr.Name, "/")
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
