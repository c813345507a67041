// Command bench measures the built function against its targets. It reads /proc, so it needs Linux.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
)

type bench struct {
	function, passthrough launch
	only                  string
	rows                  int
	missed                bool
}

func main() {
	b := bench{function: launch{env: []string{softLimit}}, passthrough: launch{env: []string{softLimit}}}
	flag.StringVar(&b.function.program, "function", "", "the function's binary")
	flag.StringVar(&b.passthrough.program, "passthrough", "", "the pass-through function's binary")
	flag.StringVar(&b.only, "only", "", "run only this part, or this route, as in scale/adopt")
	flag.Parse()
	if err := b.run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run() error {
	ctx, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer cancel()
	fmt.Printf("%s, %s/%s, %d CPUs\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, part := range []struct {
		name string
		run  func(context.Context) error
	}{
		{"restore", b.restores}, {"namesakes", b.namesakes}, {"overload", b.overload}, {"fairness", b.fairness}, {"idle", b.idle},
		{"memory", b.memory}, {"rehearsals", b.rehearsals}, {"scale", b.scale}, {"settled", b.settled}, {"audit", b.audit},
	} {
		if !b.wants(part.name) {
			continue
		}
		fmt.Printf("\n%s\n", part.name)
		if err := part.run(ctx); err != nil {
			return fmt.Errorf("%s: %w", part.name, err)
		}
	}
	switch {
	case b.rows == 0:
		return fmt.Errorf("there is no part %q: docs/evidence.md names them", b.only)
	case b.missed:
		return errors.New("a target was missed")
	}
	return nil
}

func (b *bench) wants(name string) bool {
	return strings.HasPrefix(name, b.only) || strings.HasPrefix(b.only, name+"/")
}

func (b *bench) report(met bool, work, result string) {
	b.rows++
	verdict := "met"
	if !met {
		verdict, b.missed = "MISSED", true
	}
	printRow(verdict, work, result)
}

func printRow(verdict, work, result string) { fmt.Printf("  %-6s  %-50s  %s\n", verdict, work, result) }
