// Command conformance runs the built function against the real parts of provider-upjet-aws: the Terraform AWS
// provider, upjet and crossplane-runtime. AWS is moto. Run it from the repository's root.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"slices"
	"syscall"
	"time"

	"function-aws-importer/hack/internal/local"
	"function-aws-importer/hack/test/conformance/data"
)

type options struct {
	function, functionFlags, dir, only string
	parallel                           int
	timeout                            time.Duration
}

func main() {
	var o options
	flag.StringVar(&o.function, "function", ".build/bin/function-aws-importer", "the built function")
	flag.StringVar(&o.functionFlags, "function-flags", "", "more flags for the function, such as --checks=none")
	flag.StringVar(&o.dir, "dir", ".build/conformance", "folder for the Terraform provider, moto and the logs")
	flag.StringVar(&o.only, "only", "", "run only the subjects that match this regular expression, such as kind/vpc")
	flag.IntVar(&o.parallel, "parallel", 16, "how many subjects run at once; most of their time is the provider's waiting")
	flag.DurationVar(&o.timeout, "timeout", 10*time.Minute, "how long one subject may take")
	flag.Parse()

	err := run(o)
	if exit, ok := err.(*exec.ExitError); ok { //nolint:errorlint // Only the isolated run has said why by itself.
		os.Exit(exit.ExitCode())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "conformance:", err)
		os.Exit(1)
	}
}

func run(o options) error {
	only, err := regexp.Compile(o.only)
	if err != nil {
		return fmt.Errorf("ONLY is not a regular expression: %w", err)
	}
	if o.parallel < 1 {
		return errors.New("-parallel must be at least 1")
	}
	d, err := data.Load()
	if err != nil {
		return err
	}
	subjects := slices.Concat(schemaSubjects, roleSubjects, kindSubjects(d), scenarioSubjects)
	if err := checkKnown(d.Known, subjects); err != nil {
		return err
	}
	subjects = slices.DeleteFunc(subjects, func(s subject) bool { return !only.MatchString(s.name) })
	if len(subjects) == 0 {
		return fmt.Errorf("no subject matches %q", only)
	}

	ctx, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer cancel()
	installed, err := install(ctx, o.dir)
	if err != nil {
		return err
	}
	switch inside, err := local.Isolate(ctx); {
	case errors.Is(err, local.ErrCannotIsolate):
		return fmt.Errorf("%w: it never runs without one, so allow user namespaces", err)
	case !inside || err != nil:
		return err
	}
	w, err := startWorld(ctx, o, d, installed)
	defer w.close()
	if err != nil {
		return err
	}
	return w.check(ctx, subjects)
}
