// Command catalog writes the tables of provider kinds from folders of CRDs.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	args := os.Args[1:]
	if len(args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: catalog [vX.Y.Z=CRD-FOLDER ...] NEWEST-CRD-FOLDER OUTPUT-FILE")
		os.Exit(2)
	}
	n := len(args) - 2
	if err := generate(args[:n], args[n], args[n+1]); err != nil {
		fmt.Fprintf(os.Stderr, "cannot generate the catalog: %v\n", err)
		os.Exit(1)
	}
}

// generate writes kindsFile, and the other tables beside it.
func generate(releaseArgs []string, newestFolder, kindsFile string) error {
	releases, err := readReleases(releaseArgs)
	if err != nil {
		return err
	}
	newest, links, err := readKinds(os.DirFS(newestFolder))
	if err != nil {
		return fmt.Errorf("%s: %w", newestFolder, err)
	}
	previous, err := readTable(kindsFile)
	if err != nil {
		return err
	}
	lateFile := filepath.Join(filepath.Dir(kindsFile), lateTagsFile)
	known, err := readTable(lateFile)
	if err != nil {
		return err
	}
	if err := lateTags(newest, releases, known, previous).write(lateFile, lateTagsHeader); err != nil {
		return err
	}
	if err := links.write(filepath.Dir(kindsFile)); err != nil {
		return err
	}
	return newest.write(kindsFile, kindsHeader)
}

func readReleases(args []string) (map[string]table, error) {
	releases := map[string]table{}
	for _, arg := range args {
		release, folder, _ := strings.Cut(arg, "=")
		if version(release) == nil || folder == "" {
			return nil, fmt.Errorf("%s: give each folder but the last as vX.Y.Z=FOLDER", arg)
		}
		if releases[release] != nil {
			return nil, fmt.Errorf("%s is given twice", release)
		}
		kinds, _, err := readKinds(os.DirFS(folder))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", folder, err)
		}
		releases[release] = kinds
	}
	return releases, nil
}
