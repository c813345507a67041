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

const (
	// auditNeeds is a call for each 100 MRs, and as many to list the scope for orphans.
	auditNeeds      = 2 * 10_000 / 100
	maxAuditPeakMiB = 500
)

func (b *bench) audit(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	file := filepath.Join(dir, "managed.yaml")
	for _, l := range []load{
		{name: "fixed names", xrs: networks(0, 1000, 10)},
		{name: "generated names", xrs: networks(0, 1000, 10, generatedNames)},
	} {
		size, err := writeList(l.xrs, file)
		if err != nil {
			return err
		}
		ours, err := l.audit(ctx, b.function.program, file)
		if err != nil {
			return err
		}
		isMet := ours.took <= timeFor(auditNeeds)*3/2 && ours.peakMiB < maxAuditPeakMiB
		b.report(isMet, fmt.Sprintf("10,000 MRs, %d MB, %s", size/1e6, l.name), ours.String())
		printRow("", "  the calls that it needs", fmt.Sprintf("%d, or %.0f s", auditNeeds, timeFor(auditNeeds).Seconds()))
	}
	return nil
}

type auditRun struct {
	outcome
	peakMiB float64
}

func (r auditRun) String() string {
	return fmt.Sprintf(
		"%.1f s; %d tagging calls, %d to EC2; peak %.0f MiB",
		r.took.Seconds(),
		r.calls,
		r.services["ec2"],
		r.peakMiB,
	)
}

func (l load) audit(ctx context.Context, program, file string) (auditRun, error) {
	aws := slowAWS(holdings(l.xrs...))
	env, stop := local.ServeAWS(aws)
	defer stop()
	begin := time.Now()
	p, err := local.Start(ctx, local.Without(env, "IMPORTER_"), program, "audit", "--scope", "prod", file)
	if err != nil {
		return auditRun{}, err
	}
	peak := 0.0
	for now := peakMiB(p.PID()); now > 0; now = peakMiB(p.PID()) {
		peak = now
		time.Sleep(10 * time.Millisecond)
	}
	if !p.Wait().Success() {
		return auditRun{}, fmt.Errorf("the audit failed: %.500s", p.Output())
	}
	run := auditRun{callsTo(aws), peak}
	run.took = time.Since(begin)
	return run, nil
}

// writeList writes one YAML List, the form that is hardest to read in little memory.
func writeList(xrs []xr, file string) (size int, err error) {
	list := bytes.NewBufferString("apiVersion: v1\nitems:\n")
	for _, x := range xrs {
		for _, r := range x.desired {
			item, err := yaml.JSONToYAML([]byte("[" + strings.TrimSpace(r.observed()) + "]"))
			if err != nil {
				return 0, err
			}
			list.Write(item)
		}
	}
	list.WriteString("kind: List\n")
	return list.Len(), os.WriteFile(file, list.Bytes(), 0o600)
}
