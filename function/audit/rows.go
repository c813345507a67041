package audit

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"function-aws-importer/function/rebuild"
)

// writeRows is the table of --all: a row for each MR, and a numbered note for each distinct problem.
func (r *report) writeRows(out *bytes.Buffer) {
	rows := [][]string{{"VERDICT", "KIND", "XR", "NAMESPACE", "NAME", "EXTERNAL NAME", "ON DELETE", "NOTE"}}
	var notes []string
	numbers := map[string]int{}
	for _, mr := range r.Resources {
		mark := ""
		if note := noteOn(mr); note != "" {
			if numbers[note] == 0 {
				notes = append(notes, note)
				numbers[note] = len(notes)
			}
			mark = fmt.Sprintf("[%d]", numbers[note])
		}
		rows = append(
			rows,
			[]string{
				verdictText(mr),
				rebuild.KindName(mr.Kind),
				shortXR(mr.XR),
				mr.Namespace,
				mr.Name,
				mr.ExternalName,
				onDelete(mr),
				mark,
			},
		)
	}
	align(out, rows)
	if len(notes) > 0 {
		out.WriteString("\n")
	}
	for i, note := range notes {
		fmt.Fprintf(out, "[%d] %s\n", i+1, note)
	}
	if slices.ContainsFunc(r.Resources, func(mr rebuild.Row) bool { return mr.DeletesResource }) {
		out.WriteString("\nON DELETE destroys: deleting that MR deletes its AWS resource too, which leaves nothing to import.\n")
	}
}

func verdictText(mr rebuild.Row) string {
	if mr.Verdict == rebuild.ComesBack {
		return "comes back by " + mr.By
	}
	return strings.ReplaceAll(string(mr.Verdict), "-", " ")
}

func onDelete(mr rebuild.Row) string {
	if mr.DeletesResource {
		return "destroys"
	}
	return "keeps"
}

func noteOn(mr rebuild.Row) string {
	var lines []string
	if !mr.IsSafe() {
		lines = append(lines, "Why: "+mr.Reason)
		isInReason := func(arn string) bool { return strings.Contains(mr.Reason, arn) }
		if unnamed := slices.DeleteFunc(slices.Clone(mr.ARNs), isInReason); len(unnamed) > 0 {
			lines = append(lines, "AWS: "+strings.Join(unnamed, ", "))
		}
	}
	if len(mr.Leaked) > 0 {
		lines = append(lines, "Stuck on external-create-pending; its creation leaked "+strings.Join(mr.Leaked, ", "))
	} else if mr.Stuck {
		lines = append(lines, "Stuck on external-create-pending; no leak was found by its tags")
	}
	if mr.Fix != "" {
		lines = append(lines, "Fix: "+mr.Fix)
	}
	for i := range lines {
		lines[i] = printable(lines[i])
	}
	return strings.Join(lines, "\n    ")
}
