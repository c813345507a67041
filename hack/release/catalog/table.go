package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

// A table is a tab-separated file: each kind's further columns.
type table map[string][]string

// readTable returns an empty table for a file that doesn't exist yet.
func readTable(file string) (table, error) {
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	t := table{}
	for line := range strings.Lines(string(text)) {
		if row := strings.Fields(line); len(row) > 1 && !strings.HasPrefix(line, "#") {
			t[row[0]] = row[1:]
		}
	}
	return t, nil
}

// first returns the column after the kind, or "" if the kind has no row.
func (t table) first(kind string) string {
	if row := t[kind]; len(row) > 0 {
		return row[0]
	}
	return ""
}

func (t table) write(file, header string) error {
	var text strings.Builder
	text.WriteString(header)
	for _, kind := range slices.Sorted(maps.Keys(t)) {
		text.WriteString(kind + "\t" + strings.Join(t[kind], "\t") + "\n")
	}
	return os.WriteFile(file, []byte(text.String()), 0o644)
}
