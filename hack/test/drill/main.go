// Command drill loses and restores resources on a real control plane: etcd,
// kube-apiserver, the garbage collector and Crossplane, as local processes.
// Only the provider and AWS are stand-ins.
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
	"strings"
	"syscall"
	"time"

	"function-aws-importer/hack/internal/local"
)

type options struct {
	bin, crossplane, crossplaneCRDs, providerCRDs, only string
	// functionFlags are added to the function's command line.
	functionFlags string
	timeout       time.Duration
	isolate       bool
}

func main() {
	var o options
	flag.StringVar(&o.bin, "bin", ".build/bin", "folder of the built programs")
	flag.StringVar(&o.crossplane, "crossplane", ".build/bin/crossplane-core", "Crossplane's program, of version 1 or 2")
	flag.StringVar(&o.crossplaneCRDs, "crossplane-crds", "", "folder of Crossplane's CRDs")
	flag.StringVar(&o.providerCRDs, "provider-crds", "", "folder of the real provider's CRDs, to use in place of the drill's")
	flag.StringVar(&o.only, "only", "", "run only the scenarios that match this regular expression")
	flag.StringVar(&o.functionFlags, "function-flags", "", "more flags for the function, such as --checks=none")
	flag.DurationVar(&o.timeout, "timeout", 5*time.Minute, "how long one scenario may take")
	flag.BoolVar(&o.isolate, "isolate", true, "run in a network namespace that has only loopback")
	flag.Parse()

	err := run(o)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		os.Exit(exit.ExitCode())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "drill:", err)
		os.Exit(1)
	}
}

func run(o options) error {
	only, err := regexp.Compile(o.only)
	if err != nil {
		return fmt.Errorf("ONLY is not a regular expression: %w", err)
	}
	if err := checkPrograms(); err != nil {
		return err
	}
	ctx, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer cancel()
	if o.isolate {
		// Crossplane and patch-and-transform listen on every interface, and have no flag against it.
		if inside, err := local.Isolate(ctx); errors.Is(err, local.ErrCannotIsolate) {
			return fmt.Errorf("%w: allow user namespaces, or accept open metrics ports with DRILLFLAGS=-isolate=false", err)
		} else if !inside || err != nil {
			return err
		}
	}
	d, err := newDrill(ctx, o)
	defer d.close()
	if err != nil {
		return err
	}
	return d.runScenarios(ctx, only)
}

func checkPrograms() error {
	var missing []string
	for _, program := range []string{"etcd", "kube-apiserver", "kube-controller-manager", "kubectl", "helm", "prometheus"} {
		if _, err := exec.LookPath(program); err != nil {
			missing = append(missing, program)
		}
	}
	if len(missing) > 0 {
		const fix = "put them on PATH, or install micromamba or conda so that 'make drill' can fetch them"
		return fmt.Errorf("missing %s: %s", strings.Join(missing, ", "), fix)
	}
	return nil
}

func (d *drill) runScenarios(ctx context.Context, only *regexp.Regexp) error {
	const row = "%-6s  %-37s  %5s  %s\n"
	fmt.Printf(row, "RESULT", "SCENARIO", "TIME", "SEEN")
	ran, failed, skipped := 0, 0, 0
	for _, s := range scenarios {
		if !only.MatchString(s.name) || s.isOnRequest && d.only == "" || ctx.Err() != nil {
			continue
		}
		if s.needsV2 != "" && d.isV1() {
			fmt.Printf(row, "skip", s.name, "", "needs Crossplane 2: "+s.needsV2)
			skipped++
			continue
		}
		begin, result := time.Now(), "ok"
		seen, err := d.runScenario(s)
		if ran++; err != nil {
			result, seen, failed = "FAILED", err.Error(), failed+1
		}
		fmt.Printf(row, result, s.name, fmt.Sprintf("%.0f s", time.Since(begin).Seconds()), seen)
	}
	fmt.Printf("Crossplane %s: %d passed, %d failed, %d skipped\n", d.version, ran-failed, failed, skipped)
	switch {
	case ran == 0:
		return fmt.Errorf("no scenario that runs on Crossplane %s matches %q", d.version, only)
	case failed > 0:
		return fmt.Errorf("%d of %d scenarios failed; the programs' logs are in %s", failed, ran, logDir)
	}
	return ctx.Err()
}
