package audit

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"function-aws-importer/function/rebuild"
)

// A grouping keeps items by a key, and the keys in the order in which they came.
type grouping[T any] struct {
	keys  []string
	items map[string][]T
}

func groupBy[T any](items []T, keyOf func(T) string) grouping[T] {
	g := grouping[T]{items: map[string][]T{}}
	for _, item := range items {
		key := keyOf(item)
		if g.items[key] == nil {
			g.keys = append(g.keys, key)
		}
		g.items[key] = append(g.items[key], item)
	}
	return g
}

// problemOf is the same for the MRs that one note can explain: they have the same problem, and the same fix mends it.
func problemOf(mr rebuild.Row) string { return fmt.Sprintln(mr.Verdict, mr.Stuck, mr.Code, mr.Fix) }

// writeByComposition is as short for 10,000 MRs as for ten: safe ones are only counted, and each problem is told once.
func (r *report) writeByComposition(out *bytes.Buffer) {
	needsNoNote := func(mr rebuild.Row) bool { return mr.IsSafe() && !mr.Stuck }
	problems := groupBy(slices.DeleteFunc(slices.Clone(r.Resources), needsNoNote), problemOf)
	rows := [][]string{{"COMPOSITION", "XRS", "SAFE", "AT RISK", "UNCHECKED", "TAG UPDATES", "NOTES"}}
	compositions := groupBy(r.Resources, func(mr rebuild.Row) string { return mr.Composition })
	for _, name := range compositions.keys {
		mrs := compositions.items[name]
		var marks []string
		for _, key := range groupBy(slices.DeleteFunc(slices.Clone(mrs), needsNoNote), problemOf).keys {
			marks = append(marks, fmt.Sprintf("[%d]", slices.Index(problems.keys, key)+1))
		}
		s, xrs := summarize(mrs), groupBy(mrs, func(mr rebuild.Row) string { return mr.XR })
		delete(xrs.items, "")
		row := []string{cmp.Or(name, "(unknown)")}
		for _, n := range []int{len(xrs.items), s.Safe, s.AtRisk, s.Unchecked, s.TagUpdates} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, append(row, strings.Join(marks, " ")))
	}
	const tagUpdates = 5
	for i := 0; i < len(rows) && !r.Summary.Forecast; i++ {
		rows[i] = slices.Delete(rows[i], tagUpdates, tagUpdates+1)
	}
	align(out, rows)
	for i, key := range problems.keys {
		writeProblem(out, i+1, problems.items[key])
	}
}

// writeProblem gives the note of the first MR.
func writeProblem(out *bytes.Buffer, number int, mrs []rebuild.Row) {
	fmt.Fprintf(out, "\n[%d] %s: %s\n", number, verdictText(mrs[0]), count(len(mrs), "MR"))
	if slices.ContainsFunc(mrs, func(mr rebuild.Row) bool { return noteOn(mr) != noteOn(mrs[0]) }) {
		fmt.Fprintf(out, "    For %s, and alike for the others:\n", printable(mrs[0].Name))
	}
	fmt.Fprintf(out, "    %s\n", noteOn(mrs[0]))
	xrs := groupBy(mrs, func(mr rebuild.Row) string { return shortXR(mr.XR) })
	slices.Sort(xrs.keys)
	for i, xr := range xrs.keys {
		if i == maxShown {
			fmt.Fprintf(out, "    ... and %s more; --all shows them\n", count(len(xrs.keys)-i, "XR"))
			return
		}
		var names []string
		for _, mr := range xrs.items[xr] {
			names = append(names, rebuild.KindName(mr.Kind)+"/"+mr.Name)
		}
		fmt.Fprintf(out, "    %s: %s\n", printable(cmp.Or(xr, "no XR known")), some(names, false))
	}
}
