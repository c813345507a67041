// Package audit says what would come back if the cluster were lost today.
package audit

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"function-aws-importer/function"
	"function-aws-importer/function/aws"
	"function-aws-importer/function/rebuild"
	"function-aws-importer/function/state"
)

// maxInFlight resources fill every call, and are answered well within the timeout.
const maxInFlight = 1000

// ErrAtRisk means that the audit ran, and found something at risk or unchecked, or a restore that is not done.
var ErrAtRisk = errors.New("not everything would come back")

// Flags are the audit's own. The tags are for kong.
type Flags struct {
	Files       []string          `arg:"" optional:"" name:"file" help:"What 'kubectl get managed,composite,compositions -A -o yaml' (or json) printed. Standard input if there is none, or for -."`
	Input       string            `placeholder:"FILE" help:"The step's Input, in place of each Composition's."`
	Credentials map[string]string `placeholder:"NAME=FILE" help:"An INI file that stands in for a step credential."`
	Region      []string          `placeholder:"REGION" help:"Further regions in which to look for orphans."`
	Output      string            `short:"o" default:"table" enum:"table,json" help:"table or json."`
	Forecast    bool              `xor:"question" help:"Say what would come back with the step installed. It needs no AWS access."`
	Against     *string           `xor:"question" placeholder:"FILE" help:"Say whether all that an earlier JSON report had is restored."`
	FailOn      string            `default:"unchecked" enum:"unchecked,at-risk" help:"Exit 1 for anything unchecked or worse, or only for what is at-risk."`
	All         bool              `help:"Show every MR and orphan in the table."`
}

// Streams are where the audit reads and writes.
type Streams struct {
	In            io.Reader
	Out, Progress io.Writer
}

// An audit is one run's input.
type audit struct {
	*inventory
	flags   Flags
	options function.Options
	steps   *steps
}

// Run audits the managed resources and prints the report.
func Run(ctx context.Context, flags Flags, options function.Options, streams Streams) error {
	if err := checkRegions(flags.Region); err != nil {
		return err
	}
	kept, err := readKeptReport(flags.Against)
	if err != nil {
		return fmt.Errorf("--against %q: %w", *flags.Against, err)
	}
	settings, err := readSettings(flags.Input, flags.Credentials, options)
	if err != nil {
		return err
	}
	a := &audit{flags: flags, options: options}
	if a.inventory, err = readInventory(flags.Files, streams.In); err != nil {
		return err
	}
	a.steps = newSteps(a.inventory, settings, flags.Input != "", options)
	if err := a.steps.checkCredentialsAreUsed(); err != nil {
		return err
	}
	r, err := a.report(ctx, streams.Progress)
	if err != nil {
		return err
	}
	if kept != nil {
		r.Restore = compareWithKept(kept, r)
	} else if len(r.Resources)+len(r.XRs) == 0 {
		return errNoMRs
	}
	return a.print(r, streams.Out)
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
	if a.flags.Forecast {
		rows = a.forecast()
	} else if rows, orphans, err = a.askAWS(ctx, progress); err != nil {
		return nil, err
	}
	markTwoManagers(rows)
	r := newReport(slices.AppendSeq(rows, maps.Values(a.unsupported)), a.xrFindings(), orphans)
	r.Summary.OtherKinds, r.Summary.Forecast, r.Summary.ScopeInTags = a.foreign, a.flags.Forecast, a.missingScope()
	return r, nil
}

func (a *audit) print(r *report, out io.Writer) error {
	var err error
	if a.flags.Output == "json" {
		err = writeJSON(out, r)
	} else {
		err = r.writeTable(out, a.flags.All)
	}
	switch {
	case err != nil:
		return fmt.Errorf("cannot print the report: %w", err)
	case r.fails(a.flags.FailOn == "at-risk"):
		return ErrAtRisk
	}
	return nil
}

func (a *audit) forecast() []rebuild.Row {
	f, groups := rebuild.NewForecast(a.steps.cluster), state.Siblings(a.managed)
	xrs := make([]*rebuild.ForecastXR, len(groups))
	for i, siblings := range groups {
		xrs[i] = f.Add(siblings, a.steps.ofMR(siblings[0]).Settings)
	}
	var all []rebuild.Row
	for i, siblings := range groups {
		all = append(all, a.steps.ofMR(siblings[0]).label(f.Rows(xrs[i]))...)
	}
	return all
}

// askAWS lists the scope beside the lookups. A listing waits for each page before the next, which alone leaves the quota idle.
func (a *audit) askAWS(ctx context.Context, progress io.Writer) ([]rebuild.Row, orphanSearch, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	listed := make(chan []placeListing, 1)
	go func() { listed <- a.orphanPlaces().listAll(ctx, a.options.Resolver.Timeout) }()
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
	const clearLine = "\r\x1b[K"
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
			rows, err := a.steps.ofMR(siblings[0]).rehearse(ctx, siblings)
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
