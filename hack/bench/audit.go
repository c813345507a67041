package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"sigs.k8s.io/yaml"

	"function-aws-importer/hack/internal/local"
)

func (b *bench) audit(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	for _, named := range []bool{true, false} {
		if err := b.auditOnce(ctx, workload{xrs: 1000, size: 10, named: named}, filepath.Join(dir, "managed.yaml")); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) auditOnce(ctx context.Context, w workload, file string) error {
	size, err := writeList(w, file)
	if err != nil {
		return err
	}
	aws := w.aws()
	env, stop := local.ServeAWS(aws)
	defer stop()
	begin := time.Now()
	p, err := local.Start(ctx, local.Without(env, "IMPORTER_"), b.function, "audit", "--scope", "prod", file)
	if err != nil {
		return err
	}
	peak := 0.0
	for now := peakMiB(p.PID()); now > 0; now = peakMiB(p.PID()) {
		peak = now
		time.Sleep(2 * time.Millisecond)
	}
	if !p.Wait().Success() {
		return fmt.Errorf("the audit failed: %.500s", p.Output())
	}
	calls := 0
	for _, call := range aws.Calls() {
		if isOrphanListing := call.Filters["crossplane-scope"] != nil; !isOrphanListing {
			calls++
		}
	}
	ratio := float64(calls) / float64(w.fewestCalls())
	b.report(ratio <= 1.2 && peak < 500, fmt.Sprintf("10,000 MRs, %d MB, %s", size/1e6, w.naming()),
		fmt.Sprintf("%.0f s; %d calls, %.2f times the fewest; peak %.0f MiB", time.Since(begin).Seconds(), calls, ratio, peak))
	return nil
}

// writeList writes one YAML List, the form that is hardest to read in little memory.
func writeList(w workload, file string) (size int, err error) {
	list := bytes.NewBufferString("apiVersion: v1\nitems:\n")
	for xr := range w.xrs {
		for _, s := range w.subnets(xr) {
			item, err := yaml.JSONToYAML([]byte("[" + strings.TrimSpace(w.observed(s)) + "]"))
			if err != nil {
				return 0, err
			}
			list.Write(item)
		}
	}
	list.WriteString("kind: List\n")
	return list.Len(), os.WriteFile(file, list.Bytes(), 0o600)
}
