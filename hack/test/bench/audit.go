package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"sigs.k8s.io/yaml"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/function/cluster/apiserver"
	"function-aws-importer/hack/internal/local"
)

const (
	// auditNeeds is a call for each 100 MRs, and as many to list the scope for orphans.
	auditNeeds                        = 2 * 10_000 / 100
	maxAuditPeakMiB, maxLargeAuditMiB = 300, 1024
	maxAgainstGrowth                  = 12
)

// An auditor runs the command beside an API server and a folder for its files.
type auditor struct {
	*bench
	server             *apiserver.Server
	folder, kubeconfig string
}

func (b *bench) audit(ctx context.Context) error {
	folder, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	server, kubeconfig, stop, err := apiserver.Start(folder)
	if err != nil {
		return err
	}
	defer stop()
	a := auditor{b, server, folder, "--kubeconfig=" + kubeconfig}
	return errors.Join(a.fromCluster(ctx), a.fromFiles(ctx), a.fromLargeCluster(ctx), a.against(ctx))
}

func (a auditor) fromCluster(ctx context.Context) error {
	for _, l := range []load{
		{name: "fixed names", xrs: networks(0, 1000, 10)},
		{name: "generated names", xrs: networks(0, 1000, 10, generatedNames)},
	} {
		if err := a.server.Set(objectsOf(l.xrs)...); err != nil {
			return err
		}
		run, err := a.run(ctx, slowAWS(holdings(l.xrs...)), 0, a.kubeconfig)
		if err != nil {
			return err
		}
		a.report(
			run.took <= timeFor(auditNeeds)*3/2 && run.peakMiB < maxAuditPeakMiB,
			"10,000 MRs from a cluster, "+l.name,
			run.String(),
		)
	}
	printRow("", "  the calls that it needs", fmt.Sprintf("%d, or %.0f s", auditNeeds, timeFor(auditNeeds).Seconds()))
	return nil
}

// fromLargeCluster measures memory, so AWS has no quota.
func (a auditor) fromLargeCluster(ctx context.Context) error {
	xrs := networks(0, 10_000, 10)
	if err := a.server.Set(objectsOf(xrs)...); err != nil {
		return err
	}
	run, err := a.run(ctx, fake.New(fake.Fixture{Resources: holdings(xrs...)}), 0, a.kubeconfig, "--rate=1000")
	if err == nil {
		a.report(run.peakMiB < maxLargeAuditMiB, "100,000 MRs from a cluster, with no quota", run.String())
	}
	return err
}

// fromFiles has no target.
func (a auditor) fromFiles(ctx context.Context) error {
	xrs := networks(0, 1000, 10)
	objects, asYAML := objectsOf(xrs), []byte("kind: List\nitems:\n")
	for _, o := range objects {
		item, err := yaml.JSONToYAML(slices.Concat([]byte("["), o, []byte("]")))
		if err != nil {
			return err
		}
		asYAML = append(asYAML, item...)
	}
	asJSON := fmt.Appendf(nil, `{"kind": "List", "items": [%s]}`, bytes.Join(objects, []byte(",")))
	for format, list := range map[string][]byte{"YAML": asYAML, "JSON": asJSON} {
		file := filepath.Join(a.folder, "list")
		if err := os.WriteFile(file, list, 0o600); err != nil {
			return err
		}
		run, err := a.run(ctx, slowAWS(holdings(xrs...)), 0, file)
		if err != nil {
			return err
		}
		printRow("", fmt.Sprintf("10,000 MRs from %d MB of %s", len(list)/1e6, format), run.String())
	}
	return nil
}

// against compares a kept report with a cluster in which every XR is refused.
func (a auditor) against(ctx context.Context) error {
	const refusal = `{"conditions": [{"type": "Synced", "status": "False", "message": "Refused 10 resources, so nothing was applied. No match."}]}`
	var cpu []time.Duration
	for _, count := range []int{1000, 10_000} {
		var objects, rows [][]byte
		for _, x := range networks(0, count, 10) {
			objects = append(objects, x.inCluster(refusal))
			for _, r := range x.desired {
				rows = append(
					rows,
					fmt.Appendf(nil, `{"kind": "subnet.ec2.aws.upbound.io", "name": %q, "externalName": %q, "key": %q,
					"xr": "xnetwork.example.org/%s", "owner": "xnetwork.example.org:%[4]s"}`, r.name, r.id, r.key, x.name),
				)
			}
		}
		kept := filepath.Join(a.folder, "kept.json")
		report := fmt.Appendf(nil, `{"summary": {"resources": %d}, "resources": [%s]}`, len(rows), bytes.Join(rows, []byte(",")))
		if err := errors.Join(os.WriteFile(kept, report, 0o600), a.server.Set(objects...)); err != nil {
			return err
		}
		var times []time.Duration
		for range 3 {
			run, err := a.run(ctx, fake.New(fake.Fixture{}), 1, a.kubeconfig, "--against="+kept)
			if err != nil || !bytes.Contains([]byte(run.output), fmt.Appendf(nil, " %d refused", len(rows))) {
				return errors.Join(err, fmt.Errorf("not every row was refused: %.500s", run.output))
			}
			times = append(times, run.cpu)
		}
		slices.Sort(times)
		cpu = append(cpu, times[1])
	}
	growth := cpu[1].Seconds() / cpu[0].Seconds()
	a.report(growth <= maxAgainstGrowth, "--against, 10,000 and 100,000 rows, all refused",
		fmt.Sprintf("%.2f s and %.2f s of CPU, or %.1f times", cpu[0].Seconds(), cpu[1].Seconds(), growth))
	return nil
}

type auditRun struct {
	outcome
	peakMiB float64
	cpu     time.Duration
	output  string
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

func (a auditor) run(ctx context.Context, aws *fake.AWS, exitCode int, args ...string) (auditRun, error) {
	env, stop := local.ServeAWS(aws)
	defer stop()
	env = local.Without(local.Without(env, "IMPORTER_"), "GOMEMLIMIT")
	begin := time.Now()
	p, err := local.Start(ctx, env, a.function.program, append([]string{"audit", "--scope=prod"}, args...)...)
	if err != nil {
		return auditRun{}, err
	}
	peak := 0.0
	for now := peakMiB(p.PID()); now > 0; now = peakMiB(p.PID()) {
		peak = now
		time.Sleep(10 * time.Millisecond)
	}
	ended := p.Wait()
	if ended.ExitCode() != exitCode {
		return auditRun{}, fmt.Errorf("the audit exited %d: %.800s", ended.ExitCode(), p.Output())
	}
	run := auditRun{callsTo(aws), peak, ended.UserTime() + ended.SystemTime(), p.Output()}
	run.took = time.Since(begin)
	return run, nil
}

// objectsOf returns a cluster with the XRs and their MRs, as compact JSON.
func objectsOf(xrs []xr) [][]byte {
	objects := [][]byte{
		[]byte(`{"apiVersion": "pkg.crossplane.io/v1", "kind": "Function", "metadata": {"name": "aws-importer"}}`),
		[]byte(`{"apiVersion": "apiextensions.crossplane.io/v1", "kind": "Composition", "metadata": {"name": "network"},
			"spec": {"pipeline": [{"functionRef": {"name": "aws-importer"}}]}}`),
	}
	for _, x := range xrs {
		objects = append(objects, x.inCluster("{}"))
		for _, r := range x.desired {
			var compact bytes.Buffer
			_ = json.Compact(&compact, []byte(r.observed())) // The API server's stand-in would report bad JSON.
			objects = append(objects, compact.Bytes())
		}
	}
	return objects
}

func (x xr) inCluster(status string) []byte {
	return fmt.Appendf(nil, `{"apiVersion": "example.org/v1", "kind": "XNetwork", "metadata": {"name": %q, "uid": "uid-%[1]s"},
		"spec": {"compositionRef": {"name": "network"}, "resourceRefs": []}, "status": %s}`, x.name, status)
}
