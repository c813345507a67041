package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"function-aws-importer/hack/test/conformance/data"
)

// A subject is one row of the report: a kind, a scenario, or a fact of the whole schema.
type subject struct {
	name string
	// run returns what it saw. Its error is the subject's own, and no known difference excuses it.
	run func(ctx context.Context, w *world, r *row) (seen string, err error)
}

// A row collects the outcomes of a subject's checks.
type row struct {
	subject  string
	known    []data.Difference
	ran      []string
	failures []string
	excused  []string
}

// check records an outcome, and reports whether it passed.
// A known difference must show, so that none outlives its cause.
func (r *row) check(name string, err error) bool {
	id := r.subject + "/" + name
	r.ran = append(r.ran, id)
	i := slices.IndexFunc(r.known, func(d data.Difference) bool { return slices.Contains(d.Checks, id) })
	switch {
	case err == nil && i >= 0:
		r.failures = append(r.failures, name+": it passes, so remove it from known.yaml")
	case err != nil && i >= 0 && strings.Contains(err.Error(), r.known[i].Error):
		r.excused = append(r.excused, name+": "+r.known[i].Reason)
	case err != nil:
		r.failures = append(r.failures, name+": "+err.Error())
	}
	return err == nil
}

// finish adds the subject's own error, and the known differences that name none of its checks.
func (r *row) finish(err error) {
	if err != nil {
		r.failures = append(r.failures, err.Error())
	}
	if len(r.failures) > 0 {
		return // The checks after a failure may not have run.
	}
	for _, d := range r.known {
		for _, id := range d.Checks {
			if strings.HasPrefix(id, r.subject+"/") && !slices.Contains(r.ran, id) {
				r.failures = append(r.failures, "known.yaml has "+id+", which didn't run")
			}
		}
	}
}

// checkKnown refuses a known difference of no subject, which no row would miss.
func checkKnown(known []data.Difference, subjects []subject) error {
	for _, d := range known {
		for _, id := range d.Checks {
			if !slices.ContainsFunc(subjects, func(s subject) bool { return strings.HasPrefix(id, s.name+"/") }) {
				return fmt.Errorf("known.yaml has %s, which is no subject's check: correct or remove it", id)
			}
		}
	}
	return nil
}

func (r *row) result() string {
	switch {
	case len(r.failures) > 0:
		return "FAILED"
	case len(r.excused) > 0:
		return "known"
	}
	return "ok"
}

// check runs the subjects, and prints each row as it ends.
func (w *world) check(ctx context.Context, subjects []subject) error {
	const format = "%-6s  %-44s  %5s  %s\n"
	fmt.Printf(format, "RESULT", "SUBJECT", "TIME", "SEEN")
	var mu sync.Mutex
	var running errgroup.Group
	running.SetLimit(w.options.parallel)
	results := map[string]int{}
	for _, s := range subjects {
		running.Go(func() error {
			limited, cancel := context.WithTimeout(ctx, w.options.timeout)
			defer cancel()
			begin, r := time.Now(), &row{subject: s.name, known: w.data.Known}
			seen, err := s.run(limited, w, r)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			r.finish(err)

			mu.Lock()
			defer mu.Unlock()
			results[r.result()]++
			fmt.Printf(format, r.result(), s.name, fmt.Sprintf("%.0f s", time.Since(begin).Seconds()), seen)
			for _, line := range slices.Concat(r.failures, r.excused) {
				fmt.Printf("%10s%s\n", "", line)
			}
			return nil
		})
	}
	if err := running.Wait(); err != nil {
		return err
	}
	fmt.Printf("%d ok, %d with known differences, %d failed.\n", results["ok"], results["known"], results["FAILED"])
	tooManyHolds := w.holds.report(len(w.data.Kinds))
	if results["FAILED"] > 0 {
		return fmt.Errorf(
			"%d of %d subjects failed; the programs' logs are in %s",
			results["FAILED"],
			len(subjects),
			w.options.dir,
		)
	}
	return tooManyHolds
}
