// Package audit says what would come back if the cluster were lost today, and after a loss, whether it has.
//
//	source.go     the cluster or the files, and the settings that come with them
//	inventory.go  the objects, sorted by what they are
//	steps.go      each XR's step
//	findings.go   what one XR's lookups can't show; orphans.go
//	report.go     the JSON; table.go, groups.go and rows.go print it for people
//	restore.go    --against; pairing.go, restore_table.go and wait.go
//	list.go       the list command
package audit

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"function-aws-importer/function/aws"
	"function-aws-importer/function/cluster"
	"function-aws-importer/function/command"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/state"
)

// maxInFlight resources fill every call, and are answered well within the timeout.
const maxInFlight = 1000

const clearLine = "\r\x1b[K"

// Flags are the audit's own. The tags are for kong.
type Flags struct {
	Files    []string      `arg:"" optional:"" name:"file" help:"Files or folders to read in place of the cluster. A pipe, or -, is standard input."`
	Forecast bool          `xor:"question" help:"Say what would come back with the step installed. It needs no AWS access."`
	Against  *string       `xor:"question" placeholder:"FILE" help:"Say whether all that an earlier JSON report had is restored."`
	Wait     bool          `help:"With --against, repeat until the restore is done or only a person can help."`
	Patience time.Duration `default:"2m" help:"How long --wait goes on while nothing changes."`
	Output   string        `short:"o" default:"table" enum:"table,json" help:"table or json."`
	All      bool          `help:"Show every MR and orphan in the table."`
	FailOn   string        `default:"unchecked" enum:"unchecked,at-risk" help:"Exit 1 for anything unchecked or worse, or only for what is at-risk."`
	Region   []string      `placeholder:"REGION" help:"Further regions in which to look for orphans."`

	Cluster cluster.Flags     `embed:""`
	Step    command.StepFlags `embed:""`
}

// An audit is one reading of the cluster.
type audit struct {
	*inventory
	flags    Flags
	function *command.Function
	steps    *steps
	// assumesScope means that the scope is made up, for a forecast before the install.
	assumesScope bool
}

// Run audits the managed resources and prints the report.
func Run(ctx context.Context, flags Flags, setup command.Setup) error {
	if err := checkRegions(flags.Region); err != nil {
		return err
	}
	source, err := newSource(flags, setup)
	if err != nil {
		return err
	}
	if flags.Wait {
		if err := source.wait(ctx); err != nil {
			return err
		}
	}
	// The table of a restore shows nothing that comes from AWS.
	r, err := source.report(ctx, !flags.Forecast && (flags.Against == nil || flags.Output == "json"))
	if err != nil {
		return err
	}
	if flags.Output == "json" {
		err = writeJSON(setup.Out, r)
	} else {
		err = r.writeTable(setup.Out, style{showsAll: flags.All, hasColors: setup.HasColors})
	}
	switch {
	case err != nil:
		return fmt.Errorf("cannot print the report: %w", err)
	case r.fails(flags.FailOn == "at-risk"):
		return command.ErrAtRisk
	}
	return nil
}

func checkRegions(regions []string) error {
	for _, region := range regions {
		if !aws.IsRegion(region) {
			return fmt.Errorf("--region: %.40q is not an AWS region such as eu-west-1", region)
		}
	}
	return nil
}

func (a *audit) report(ctx context.Context, progress io.Writer) (*report, error) {
	var (
		rows    []rebuild.Row
		orphans orphanSearch
		err     error
	)
	switch {
	case a.flags.Forecast:
		rows = a.forecast()
	case a.function.Resolver == nil:
		rows = a.withoutLookups()
	default:
		if rows, orphans, err = a.askAWS(ctx, progress); err != nil {
			return nil, err
		}
	}
	markTwoManagers(rows)
	if len(a.flags.Files) == 0 && !a.flags.Forecast {
		a.markWhatTheClusterLacks(rows)
	}
	r := newReport(slices.AppendSeq(rows, maps.Values(a.unsupported)), a.xrFindings(), orphans)
	r.Origin = a.origin(r)
	r.Summary.OtherKinds, r.Summary.UnreadyXRs = a.foreign, a.countUnreadyXRs()
	r.Summary.Forecast, r.Summary.AssumesScope, r.Summary.ScopeInTags = a.flags.Forecast, a.assumesScope, a.missingScope()
	return r, nil
}

// withoutLookups gives rows that say which MR has which resource. Their verdicts mean nothing.
func (a *audit) withoutLookups() (rows []rebuild.Row) {
	for _, siblings := range state.Siblings(a.managed) {
		rows = append(rows, a.steps.ofMRs(siblings).AuditWithoutStep(siblings)...)
	}
	return rows
}

func (a *audit) forecast() []rebuild.Row {
	f, groups := rebuild.NewForecast(a.steps.cluster), state.Siblings(a.managed)
	xrs := make([]*rebuild.ForecastXR, len(groups))
	for i, siblings := range groups {
		xrs[i] = f.Add(siblings, a.steps.ofMRs(siblings).Settings)
	}
	var all []rebuild.Row
	for i, siblings := range groups {
		if step := a.steps.ofMRs(siblings); step.outOfReach != nil {
			all = append(all, step.withoutFunction(siblings)...)
		} else {
			all = append(all, step.label(f.Rows(xrs[i]))...)
		}
	}
	return all
}

// askAWS lists the scope beside the lookups. A listing waits for each page before the next, which alone leaves the quota idle.
func (a *audit) askAWS(ctx context.Context, progress io.Writer) ([]rebuild.Row, orphanSearch, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	listed := make(chan []placeListing, 1)
	go func() { listed <- a.orphanPlaces().listAll(ctx, a.function.Resolver.Timeout) }()
	rows, err := a.rehearse(ctx, progress)
	if err != nil {
		return nil, orphanSearch{}, err
	}
	orphans, err := orphansIn(<-listed, rows)
	if err != nil {
		return nil, orphans, fmt.Errorf("cannot list orphans: %w", err)
	}
	return rows, orphans, nil
}

func (a *audit) rehearse(ctx context.Context, progress io.Writer) ([]rebuild.Row, error) {
	var (
		mu  sync.Mutex
		all []rebuild.Row
	)
	defer func() { _, _ = fmt.Fprint(progress, clearLine) }()

	work, ctx := errgroup.WithContext(ctx)
	inFlight := semaphore.NewWeighted(maxInFlight)
	for _, siblings := range state.Siblings(a.managed) {
		weight := int64(min(len(siblings), maxInFlight))
		if err := inFlight.Acquire(ctx, weight); err != nil {
			work.Go(func() error { return err })
			break
		}
		work.Go(func() error {
			defer inFlight.Release(weight)
			rows, err := a.steps.ofMRs(siblings).rehearse(ctx, siblings)
			mu.Lock()
			defer mu.Unlock()
			all = append(all, rows...)
			_, _ = fmt.Fprintf(progress, "%sChecked %d of %d", clearLine, len(all), len(a.managed))
			return err
		})
	}
	err := work.Wait()
	return all, err
}
