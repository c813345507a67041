package audit

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"

	"function-aws-importer/function/rebuild"
)

// maxReportSize is some 400,000 MRs.
const maxReportSize = 256 << 20

// readKeptReport returns no rows only for no path. An empty one is an error, as it comes of an unset shell variable.
func readKeptReport(path *string) ([]rebuild.Row, error) {
	if path == nil {
		return nil, nil
	}
	file, err := os.Open(*path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var kept struct {
		Summary   *summary      `json:"summary"`
		Resources []rebuild.Row `json:"resources"`
		Restore   []restoreRow  `json:"restore"`
	}
	decoder := json.NewDecoder(io.LimitReader(newCleanReader(file), maxReportSize))
	err = decoder.Decode(&kept)
	isNamed := func(row rebuild.Row) bool { return row.ExternalName != "" }
	isAbsent := func(row restoreRow) bool { return row.Status == missing || row.Status == refused }
	switch {
	case err != nil, kept.Summary == nil, len(kept.Resources) != kept.Summary.Resources:
		return nil, errors.New("it is not a whole report of up to 256 MiB: give what 'audit -o json' printed before the loss")
	case decoder.More():
		return nil, errors.New("there is more after its report: give a file with only the last one from before the loss")
	case !slices.ContainsFunc(kept.Resources, isNamed):
		return nil, errors.New("it names no AWS resource, so it can't show a restore: give a report from before the loss")
	case slices.ContainsFunc(kept.Restore, isAbsent):
		return nil, errors.New("it is the report of an unfinished restore: give one from before the loss")
	}
	return kept.Resources, nil
}
