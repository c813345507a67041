package audit

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"function-aws-importer/function/problem"
	"function-aws-importer/function/rebuild"
)

// maxShown is how many XRs, MRs or orphans a list has without --all.
const maxShown = 5

func (r *report) writeTable(w io.Writer, all bool) error {
	var out bytes.Buffer
	if scope := r.Summary.ScopeInTags; scope != "" {
		fmt.Fprintf(
			&out,
			"The MRs are tagged with the scope %q, but the audit has none. Run it again with --scope %q.\n\n",
			scope,
			scope,
		)
	}
	if r.Restore != nil {
		r.writeRefusedNewcomers(&out, all)
		writeRestore(&out, r.Restore, all)
	} else {
		r.writeVerdicts(&out, all)
	}
	_, err := out.WriteTo(w)
	return err
}

// writeRefusedNewcomers names the refused XRs that no status shows, such as those made after the kept report.
func (r *report) writeRefusedNewcomers(out *bytes.Buffer, all bool) {
	shown := map[string]bool{}
	for _, row := range r.Restore {
		shown[row.refusedXR] = true
	}
	var names []string
	for _, xr := range r.XRs {
		if xr.Verdict == rebuild.WouldBeRefused && !shown[xr.XR] {
			names = append(names, shortXR(xr.XR))
		}
	}
	if len(names) > 0 {
		fmt.Fprintf(out, "Refused, but not for a resource of the kept report: %s.\n", some(names, all))
		out.WriteString("    See why before you lift onNotFound: Fail, which lets them create what they don't find.\n\n")
	}
}

func (r *report) writeVerdicts(out *bytes.Buffer, all bool) {
	switch {
	case len(r.Resources) == 0:
	case all:
		r.writeRows(out)
	default:
		r.writeByComposition(out)
	}
	for i, xr := range r.XRs {
		if i == 4*maxShown && !all {
			fmt.Fprintf(out, "\n... and %s more; --all shows them.\n", count(len(r.XRs)-i, "XR"))
			break
		}
		fmt.Fprintf(out, "\n%s: %s\n    Fix: %s\n", printable(shortXR(xr.XR)), printable(xr.Reason), printable(xr.Fix))
	}
	r.writeNotes(out, all)
	r.writeOrphans(out, all)
	if r.Summary.Forecast {
		out.WriteString("\nAWS was not asked, so permissions, accounts and second matches are untested: " +
			"audit again once the step is installed.\n")
	}
	fmt.Fprintf(out, "\n%s\n", r.lastLine())
}

func (r *report) writeNotes(out *bytes.Buffer, all bool) {
	var destroyed, secrets, referred []string
	for _, mr := range r.Resources {
		if mr.DeletesResource {
			destroyed = append(destroyed, mr.Name)
		}
		if mr.LosesSecret {
			secrets = append(secrets, mr.Name)
		}
		referred = append(referred, mr.Secrets...)
	}
	if len(destroyed) > 0 && !all {
		fmt.Fprintf(out, "\nDeleting an MR would destroy its AWS resource for %d of them; --all shows which.\n", len(destroyed))
	}
	if len(secrets) > 0 {
		fmt.Fprintf(
			out,
			"\nBack up the Secrets of %s, which AWS would not give back: %s.\n",
			count(len(secrets), "MR"),
			some(secrets, all),
		)
	}
	if referred = slices.Compact(slices.Sorted(slices.Values(referred))); len(referred) > 0 {
		fmt.Fprintf(out, "\nBack up these Secrets, and restore them before the XRs: %s.\n", some(referred, all))
	}
	if r.Summary.WithoutXR > 0 {
		out.WriteString("\nSome XRs are not in the input, so their ignore lists and generated names were not seen: " +
			"add them with 'kubectl get managed,composite'.\n")
	}
}

func (r *report) writeOrphans(out *bytes.Buffer, all bool) {
	if len(r.Orphans) > 0 {
		out.WriteString("\nOrphans have our scope and no MR in the input. AWS may still list ones that were deleted.\n")
		rows := [][]string{{"ARN", "FORMER OWNER", "RESOURCE"}}
		for _, o := range r.Orphans {
			rows = append(rows, []string{o.ARN, o.Owner, cmp.Or(o.Resource, o.Name)})
		}
		alignSome(out, rows, all)
	}
	if len(r.OrphanRecords) > 0 {
		out.WriteString("\nThese records name what no MR in the input has.\n")
		rows := [][]string{{"EXTERNAL NAME", "OWNER", "RESOURCE"}}
		for _, o := range r.OrphanRecords {
			rows = append(rows, []string{o.ExternalName, o.Owner, o.Resource})
		}
		alignSome(out, rows, all)
	}
}

// alignSome takes a header and its rows.
func alignSome(out *bytes.Buffer, rows [][]string, all bool) {
	const most = 1 + 4*maxShown
	if all || len(rows) <= most {
		align(out, rows)
		return
	}
	align(out, rows[:most])
	fmt.Fprintf(out, "... and %d more; --all shows them.\n", len(rows)-most)
}

func some(names []string, all bool) string {
	if all {
		return printable(strings.Join(names, ", "))
	}
	return problem.List(names, maxShown, printable)
}

func (r *report) lastLine() string {
	s := r.Summary
	sentences := []string{fmt.Sprintf("%d of %d safe, %d at risk, %d unchecked.", s.Safe, s.Resources, s.AtRisk, s.Unchecked)}
	if len(r.XRs) > 0 {
		sentences = append(sentences, fmt.Sprintf("XRs that are refused or unchecked: %d.", len(r.XRs)))
	}
	switch {
	case s.Forecast:
		sentences[0] = "With the step installed: " + sentences[0]
		sentences = append(sentences, fmt.Sprintf("It would update the tags of %s.", count(s.TagUpdates, "MR")))
	case len(s.OrphanRegions) > 0:
		sentences = append(sentences, fmt.Sprintf("Orphans in %s: %d.", strings.Join(s.OrphanRegions, ", "), s.Orphans))
	case len(s.UncheckedOrphanRegions) == 0:
		sentences = append(sentences, "Orphans were not listed: that needs --scope, and a region.")
	}
	if regions := strings.Join(s.UncheckedOrphanRegions, ", "); regions != "" {
		sentences = append(
			sentences,
			"Orphans in "+regions+" are unchecked: there is too much to list, or an account with no MRs failed.",
		)
	}
	if s.OtherKinds > 0 {
		sentences = append(sentences, fmt.Sprintf("Objects of other kinds, left out: %d.", s.OtherKinds))
	}
	return strings.Join(sentences, " ")
}
