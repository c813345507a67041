package audit

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"function-aws-importer/function/input/v1beta1"
	"function-aws-importer/function/problem"
)

// maxShown is how many XRs, MRs or orphans a list has without --all.
const maxShown = 5

// A style is how the user wants the table.
type style struct{ showsAll, hasColors bool }

func (r *report) writeTable(w io.Writer, style style) error {
	var out bytes.Buffer
	if scope := r.Summary.ScopeInTags; scope != "" && r.Restore == nil {
		fmt.Fprintf(&out, "The MRs are tagged with the scope %q, but the audit has none.", scope)
		// Other text is no scope that the function wrote.
		if (&v1beta1.Settings{Scope: scope}).CheckFlags() == nil {
			fmt.Fprintf(&out, " Run it again with --scope %s", shellescape.Quote(scope))
		}
		out.WriteString("\n\n")
	}
	if r.Restore != nil {
		r.writeRestore(&out, style)
	} else {
		r.writeVerdicts(&out, style.showsAll)
	}
	_, err := out.WriteTo(w)
	return err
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
		fmt.Fprintf(out, "\n%s: %s\n    Fix: %s\n", printable(shortXR(xr.XR)), printable(xr.Reason), indented(xr.Fix))
	}
	r.writeNotes(out, all)
	r.writeOrphans(out, all)
	if r.Summary.AssumesScope {
		out.WriteString("\nThe function is not installed, so this forecast assumes that you will give it a scope.\n")
	}
	if r.Summary.Forecast {
		out.WriteString("\nAWS was not asked, so permissions, accounts and second matches are untested: " +
			"audit again once the step is installed.\n")
	}
	fmt.Fprintf(out, "\n%s\n", r.lastLine())
}

func (r *report) writeNotes(out *bytes.Buffer, all bool) {
	s, destroying := r.Summary, 0
	var withoutSecret []string
	for _, mr := range r.Resources {
		if mr.DeletesResource {
			destroying++
		}
		if mr.LosesSecret && mr.MR.ConnectionSecret == "" {
			withoutSecret = append(withoutSecret, mrName(mr))
		}
	}
	if destroying > 0 && !all {
		fmt.Fprintf(out, "\nDeleting an MR would destroy its AWS resource for %d of them; --all shows which.\n", destroying)
	}
	writeList(out, s.DestroysData, all, "These MRs hold data, and would destroy it if they were deleted. "+
		"Give them managementPolicies without Delete, or deletionPolicy: Orphan:")
	writeList(
		out,
		s.Secrets,
		all,
		"Back up these Secrets, and restore them before the XRs. AWS would not give their values back:",
	)
	writeList(
		out,
		withoutSecret,
		all,
		"These MRs have a secret that AWS would not give back. Back up the Secrets that it is copied to:",
	)
	if s.UnreadyXRs > 0 {
		fmt.Fprintf(
			out,
			"\nXRs that are not ready: %d. Their Compositions may add later stages, which are unseen here.\n",
			s.UnreadyXRs,
		)
	}
	if s.WithoutXR > 0 {
		out.WriteString("\nSome XRs are not in the input, so their ignore lists and generated names were not seen: " +
			"add them, or give no file, so that the audit reads the cluster.\n")
	}
}

func writeList(out *bytes.Buffer, names []string, all bool, heading string) {
	if len(names) == 0 {
		return
	}
	fmt.Fprintf(out, "\n%s\n", heading)
	var rows [][]string
	for _, name := range names {
		rows = append(rows, []string{"    " + name})
	}
	alignSome(out, rows, all)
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

// alignSome cuts a long table short.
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
