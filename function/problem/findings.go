package problem

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// These keep every message short, however many resources there are.
const (
	maxKeysShown     = 8
	maxARNsShown     = 5
	maxTextShown     = 300
	maxListBytes     = 1400
	maxFindingsBytes = 2400
)

// Findings gather the resources that have the same problem, in the order in which they are added.
type Findings struct {
	problems []Problem
	keys     map[Problem][]string
	count    int
}

// Count is the number of resources.
func (f *Findings) Count() int { return f.count }

// Keys are those of the resources, sorted.
func (f *Findings) Keys() []string {
	return slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Values(f.keys))...)))
}

// FirstReason is the first of Reasons that any of the problems has.
func (f *Findings) FirstReason() Reason {
	i := slices.IndexFunc(Reasons, func(reason Reason) bool {
		return slices.ContainsFunc(f.problems, func(p Problem) bool { return p.Reason == reason })
	})
	return Reasons[i]
}

// Add notes the problem of the resource with this key. It does nothing if the problem is nil.
func (f *Findings) Add(key string, p *Problem) {
	if p == nil {
		return
	}
	if f.keys == nil {
		f.keys = map[Problem][]string{}
	}
	if f.keys[*p] == nil {
		f.problems = append(f.problems, *p)
	}
	f.keys[*p] = append(f.keys[*p], key)
	f.count++
}

// String is the findings and their fixes, with no command.
func (f *Findings) String() string {
	text, _ := f.layOut()
	return text
}

// WithCommands is String and Commands.
func (f *Findings) WithCommands(xr Target) string { return f.String() + f.Commands(xr) }

// Commands starts a new line for each command that mends what String shows.
func (f *Findings) Commands(xr Target) string {
	_, shown := f.layOut()
	return strings.Join(append([]string{""}, f.commands(shown, xr)...), "\n")
}

// layOut gives a fix once, after all the findings that it mends. Each fix gets
// its first finding before any gets a second, so that few ways out are cut.
func (f *Findings) layOut() (text string, shownProblems []Problem) {
	var fixes []string
	shown := map[string][]string{}
	for _, p := range f.problems {
		if _, listed := shown[p.Fix]; !listed {
			fixes, shown[p.Fix] = append(fixes, p.Fix), nil
		}
	}
	size, hidden := 0, f.count
	for _, firstPass := range []bool{true, false} {
		seen := map[string]bool{}
		for _, p := range f.problems {
			isFirst := !seen[p.Fix]
			seen[p.Fix] = true
			if isFirst != firstPass || size > maxFindingsBytes {
				continue
			}
			line := fmt.Sprintf("%s: %s.", List(f.keys[p], maxKeysShown, Quote), p.Finding)
			shown[p.Fix] = append(shown[p.Fix], line)
			shownProblems = append(shownProblems, p)
			size, hidden = size+len(line), hidden-len(f.keys[p])
			if isFirst {
				size += len(p.Fix)
			}
		}
	}
	var parts []string
	for _, fix := range fixes {
		parts = append(parts, shown[fix]...)
		if len(shown[fix]) > 0 && fix != "" {
			parts = append(parts, fix+".")
		}
	}
	if hidden > 0 {
		parts = append(parts, fmt.Sprintf("%d more will be named once these are mended.", hidden))
	}
	return strings.Join(parts, " "), shownProblems
}

// List joins the first items, each as show gives it, and counts the rest.
func List(items []string, limit int, show func(string) string) string {
	var shown []string
	for size := 0; len(shown) < min(limit, len(items)) && size < maxListBytes; {
		text := show(items[len(shown)])
		shown, size = append(shown, text), size+len(text)
	}
	if more := len(items) - len(shown); more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), more)
	}
	return strings.Join(shown, ", ")
}

// Quote keeps users' text from passing for ours.
func Quote(text string) string { return strconv.Quote(clip(text)) }

func clip(text string) string {
	if len(text) <= maxTextShown {
		return text
	}
	return strings.ToValidUTF8(text[:maxTextShown], "") + "..."
}

// CountResources gives "1 resource" or "2 resources".
func CountResources(n int) string {
	if n == 1 {
		return "1 resource"
	}
	return fmt.Sprintf("%d resources", n)
}
