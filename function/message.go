package function

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// These keep every message short, however many resources there are.
const (
	maxImportsShown  = 20
	maxKeysShown     = 8
	maxARNsShown     = 5
	maxTextShown     = 300
	maxListBytes     = 1400
	maxFindingsBytes = 2400
)

// findings gather the resources that have the same problem, in the order in which they are added.
type findings struct {
	problems []problem
	keys     map[problem][]string
	count    int
}

func (f *findings) add(key string, p *problem) {
	if f.keys == nil {
		f.keys = map[problem][]string{}
	}
	if f.keys[*p] == nil {
		f.problems = append(f.problems, *p)
	}
	f.keys[*p] = append(f.keys[*p], key)
	f.count++
}

// String gives a fix once, after all the findings that it mends. Each fix gets
// its first finding before any gets a second, so that few ways out are cut.
func (f *findings) String() string {
	var fixes []string
	for _, p := range f.problems {
		if !slices.Contains(fixes, p.fix) {
			fixes = append(fixes, p.fix)
		}
	}
	shown := map[string][]string{}
	size, hidden := 0, f.count
	for _, firstPass := range []bool{true, false} {
		seen := map[string]bool{}
		for _, p := range f.problems {
			isFirst := !seen[p.fix]
			seen[p.fix] = true
			if isFirst != firstPass || size > maxFindingsBytes {
				continue
			}
			line := fmt.Sprintf("%s: %s.", listOf(f.keys[p], maxKeysShown, quote), p.finding)
			shown[p.fix] = append(shown[p.fix], line)
			size, hidden = size+len(line), hidden-len(f.keys[p])
			if isFirst {
				size += len(p.fix)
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
	return strings.Join(parts, " ")
}

func listOf(items []string, limit int, show func(string) string) string {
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

// quote keeps users' text from passing for ours.
func quote(text string) string { return strconv.Quote(clip(text)) }

func clip(text string) string {
	if len(text) <= maxTextShown {
		return text
	}
	return strings.ToValidUTF8(text[:maxTextShown], "") + "..."
}

func countResources(n int) string {
	if n == 1 {
		return "1 resource"
	}
	return fmt.Sprintf("%d resources", n)
}
