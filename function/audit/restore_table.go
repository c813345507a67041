package audit

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"function-aws-importer/function/rebuild"
)

// statusesWorstFirst is the order of the table.
var statusesWorstFirst = []string{replaced, refused, held, missing, restored}

// A restoreLine is the rows of one XR that have one status.
type restoreLine []restoreRow

func (l restoreLine) status() string { return l[0].Status }

func (l restoreLine) needsPerson() bool {
	return slices.ContainsFunc(l, func(row restoreRow) bool { return row.NeedsPerson })
}

// writeRestore gives a line to each XR that is not restored, and below the table says why and what to type.
// No XR that needs a person is ever left out.
func (r *report) writeRestore(out *bytes.Buffer, style style) {
	lines, hidden := r.restoreLines(style.showsAll)
	table, notes, numbers := [][]string{{"STATUS", "XR", "RESOURCES", "NEEDS", "NOTE"}}, []string{}, map[string]int{}
	for _, line := range lines {
		mark, needs, note := "", "", line.note(style.showsAll)
		if note != "" {
			if numbers[note] == 0 {
				notes = append(notes, note)
				numbers[note] = len(notes)
			}
			mark, needs = fmt.Sprintf("[%d]", numbers[note]), "time"
		}
		if line.needsPerson() {
			needs = "you"
		}
		table = append(
			table,
			[]string{line.status(), cmp.Or(line[0].lastingName(), "no XR known"), line.resources(style.showsAll), needs, mark},
		)
	}
	if len(lines) > 0 {
		writeInColors(out, table, lines, style)
		if hidden > 0 {
			fmt.Fprintf(out, "... and %d more that may only need time; --all shows them.\n", hidden)
		}
		out.WriteString("\n")
	}
	for i, note := range notes {
		fmt.Fprintf(out, "[%d] %s\n\n", i+1, indented(note))
	}
	r.writeRefusedNewcomers(out, style.showsAll)
	fmt.Fprintln(out, r.lastLineOfRestore(style))
}

func (r *report) restoreLines(all bool) (lines []restoreLine, hidden int) {
	groups := groupBy(r.Restore, func(row restoreRow) string {
		return fmt.Sprint(slices.Index(statusesWorstFirst, row.Status), " ", row.lastingName())
	})
	waiting := 0
	for _, key := range slices.Sorted(slices.Values(groups.keys)) {
		switch line := restoreLine(groups.items[key]); {
		case all, line.needsPerson():
			lines = append(lines, line)
		case line.status() == restored:
		case waiting == 4*maxShown:
			hidden++
		default:
			lines, waiting = append(lines, line), waiting+1
		}
	}
	return lines, hidden
}

func (l restoreLine) resources(all bool) string {
	var names []string
	for _, row := range l {
		id := cmp.Or(row.ExternalName, "no external name")
		if row.Now != "" {
			id += ", now " + row.Now
		}
		names = append(names, fmt.Sprintf("%s (%s)", cmp.Or(row.Key, row.Name), id))
	}
	return some(names, all)
}

// note has the differences and each distinct fix. Of the fixes that may only need time, the first is enough.
func (l restoreLine) note(all bool) string {
	var differences, fixes []string
	isShown := map[string]bool{"": true}
	for _, row := range l {
		for _, change := range row.Differences {
			differences = append(differences, fmt.Sprintf("%q differs in %s.", cmp.Or(row.Key, row.Name), change))
		}
		if !isShown[row.Fix] && (all || row.NeedsPerson || len(fixes) == 0) {
			fixes, isShown[row.Fix] = append(fixes, row.Fix), true
		}
	}
	return strings.Join(slices.Concat(differences, fixes), "\n")
}

// writeInColors aligns the table first, since a color's code takes no room on the screen.
func writeInColors(out *bytes.Buffer, table [][]string, lines []restoreLine, style style) {
	var aligned bytes.Buffer
	align(&aligned, table)
	header, _ := aligned.ReadString('\n')
	out.WriteString(header)
	for _, line := range lines {
		text, _ := aligned.ReadString('\n')
		out.WriteString(
			style.paint(line.status(), line.status() == restored, line.needsPerson()) + strings.TrimPrefix(text, line.status()),
		)
	}
}

func (s style) paint(text string, isDone, needsPerson bool) string {
	pen := color.New(color.FgYellow)
	if isDone {
		pen = color.New(color.FgGreen)
	} else if needsPerson {
		pen = color.New(color.FgRed)
	}
	if pen.DisableColor(); s.hasColors {
		pen.EnableColor()
	}
	return pen.Sprint(text)
}

// writeRefusedNewcomers names the refused XRs that no status shows, such as those made after the kept report.
func (r *report) writeRefusedNewcomers(out *bytes.Buffer, all bool) {
	isShown := map[string]bool{}
	for _, row := range r.Restore {
		isShown[row.currentXR] = isShown[row.currentXR] || row.Status == refused
	}
	shown := 0
	for _, xr := range r.XRs {
		if xr.Verdict != rebuild.WouldBeRefused || isShown[xr.XR] {
			continue
		}
		if shown++; shown > 4*maxShown && !all {
			out.WriteString("More XRs are refused in that way; --all shows them.\n\n")
			return
		}
		fmt.Fprintf(
			out,
			"%s is refused, but not for a resource of the kept report. Lifting onNotFound: Fail lets it create what it doesn't find.\n    %s\n\n",
			printable(shortXR(xr.XR)),
			indented(xr.Fix),
		)
	}
}

func (r *report) lastLineOfRestore(style style) string {
	p := progressOf(r.Restore)
	verdict := "The restore is not done: keep onNotFound: Fail."
	if p.isDone() {
		verdict = "The restore is done: onNotFound: Fail may be lifted."
	}
	return p.String() + " " + style.paint(verdict, p.isDone(), p.needingPerson > 0)
}
