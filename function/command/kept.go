package command

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"function-aws-importer/function/defaults"
	"function-aws-importer/function/manifests"
	"function-aws-importer/function/rebuild"
)

// maxReportSize is some 400,000 MRs.
const maxReportSize = 256 << 20

// An Origin says where and when a report was made, so that nothing must be typed again after a loss.
// It is stored data. Reports of the first two formats have none of it.
type Origin struct {
	// Scope is that of the settings, or else the one that the Compositions' Inputs agree on.
	Scope    string            `json:"scope"`
	Settings defaults.Defaults `json:"settings"`
	// Regions are those of the MRs and the orphans.
	Regions []string `json:"regions"`
	// Roles are the chains of roles that led to the accounts which were searched, from the caller's own credentials and with no external id.
	Roles [][]string `json:"roles,omitempty"`
	// Time is in RFC 3339.
	Time string `json:"time"`
}

// A KeptReport is what 'audit -o json' printed before a loss, in any release.
type KeptReport struct {
	Origin
	Resources []rebuild.Row `json:"resources"`
}

// ReadKeptReport takes a flag's name and value. With no value the report is empty, but an empty
// value is an error, as it comes of an unset shell variable.
func ReadKeptReport(flag string, path *string) (KeptReport, error) {
	if path == nil {
		return KeptReport{}, nil
	}
	kept, err := readKeptReport(*path)
	if err != nil {
		return kept, fmt.Errorf("%s %q: %w", flag, *path, err)
	}
	return kept, nil
}

type restoreRow struct {
	Status string `json:"status"`
}

func (r restoreRow) isAbsent() bool { return r.Status != "restored" && r.Status != "replaced" }

func readKeptReport(path string) (KeptReport, error) {
	file, err := os.Open(path)
	if err != nil {
		return KeptReport{}, err
	}
	defer func() { _ = file.Close() }()
	var report struct {
		KeptReport
		Summary *struct {
			Resources int `json:"resources"`
		} `json:"summary"`
		Restore []restoreRow `json:"restore"`
	}
	decoder := json.NewDecoder(io.LimitReader(manifests.AsUTF8(file), maxReportSize))
	err = decoder.Decode(&report)
	isNamed := func(row rebuild.Row) bool { return row.ExternalName != "" }
	switch {
	case err != nil, report.Summary == nil, len(report.Resources) != report.Summary.Resources:
		err = errors.New(
			"it is not a whole report of up to 256 MiB: give what 'audit -o json' printed before the loss, and nothing else",
		)
	case decoder.More():
		err = errors.New("there is more after its report: give a file with only the last one from before the loss")
	case !slices.ContainsFunc(report.Resources, isNamed):
		err = errors.New("it names no AWS resource, so it can't show a restore: give a report from before the loss")
	case slices.ContainsFunc(report.Restore, restoreRow.isAbsent):
		err = errors.New("it is the report of an unfinished restore: give one from before the loss")
	}
	return report.KeptReport, err
}
