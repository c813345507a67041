package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeFile = regexp.MustCompile(`(?i)^(licen[cs]e|notice|copying|patents)([.-].*)?$`)

// noticesOf joins the licences and notices of the modules in the package's binary for a platform,
// since their terms ask that they go with it. Go's own come with golang.org/x.
func noticesOf(pkg, platform string) ([]byte, error) {
	const nameAndFolder = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}`
	system, architecture, _ := strings.Cut(platform, "_")
	list := exec.CommandContext(context.Background(), "go", "list", "-deps", "-f", nameAndFolder, pkg)
	list.Env, list.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture), os.Stderr
	listed, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("cannot list the modules for %s: %w", platform, err)
	}
	var notices []byte
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		texts, err := noticesIn(name, folder)
		if err != nil {
			return nil, err
		}
		notices = append(notices, texts...)
	}
	return notices, nil
}

func noticesIn(module, folder string) (notices []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !noticeFile.MatchString(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		notices = fmt.Appendf(notices, "==== %s: %s ====\n\n%s\n", module, entry.Name(), text)
	}
	if notices == nil {
		return nil, fmt.Errorf("%s has no licence file in %s, so its terms can't go with the binary", module, folder)
	}
	return notices, nil
}
