package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"function-aws-importer/function/aws/fake"
	"function-aws-importer/hack/internal/local"
)

// prometheusConfig does what the Prometheus Operator would do for the PodMonitor and the PrometheusRule.
const prometheusConfig = `
global: {scrape_interval: 500ms, evaluation_interval: 500ms}
rule_files: [rules.json]
scrape_configs: [{job_name: function, static_configs: [{targets: [%q]}]}]`

// anyCRD stands in for the Operator's, and checks nothing.
const anyCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[1]s.%[2]s}
spec:
  group: %[2]s
  scope: Namespaced
  names: {kind: %[3]s, plural: %[1]s}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]`

var metricSelector = regexp.MustCompile(`aws_importer_\w+(\{[^}]*\})?`)

// monitored has a real Prometheus scrape the function and evaluate the chart's alerts and the dashboard's queries.
func monitored(ctx context.Context, d *drill) string {
	for _, name := range []string{"PodMonitor", "PrometheusRule"} {
		k := kind{group: "monitoring.coreos.com", version: "v1", name: name, namespaced: true}
		d.apply(ctx, fmt.Sprintf(anyCRD, k.resource().Resource, k.group, name))
		d.awaitServed(ctx, []kind{k})
	}
	t, metrics := d.newInstallersTerminal(), local.FreeAddress()
	t.install(
		ctx,
		helmInstall+" --set monitoring.podMonitor=true,monitoring.alerts=true,monitoring.dashboard=true,env.GOMEMLIMIT=700MiB",
		"--metrics-address="+metrics,
		"--rehearse-every=1s",
	)
	const get = "kubectl get --namespace crossplane-system "
	t.run(ctx, 0, get+"podmonitor "+functionName)
	t.run(ctx, 0, get+"prometheusrule "+functionName+" -o 'jsonpath={.spec}' > rules.json")
	queries := queriesOf(t.run(ctx, 0, get+`configmap function-aws-importer-dashboard -o 'jsonpath={.data.*}'`))

	p, config := prometheus(local.FreeAddress()), filepath.Join(t.folder, "prometheus.yaml")
	check(os.WriteFile(config, fmt.Appendf(nil, prometheusConfig, metrics), 0o600))
	d.start("prometheus", string(p), nil, "prometheus",
		"--config.file="+config, "--storage.tsdb.path="+filepath.Join(t.folder, "data"), "--web.listen-address="+string(p))
	defer d.kill("prometheus")
	await(ctx, func() error { return p.wantSeries(ctx, "up == 1") })
	await(ctx, func() error { return p.wantActive(ctx) })

	a := d.newApp("monitored", pair...)
	a.input = inRegion
	a.create(ctx)
	a.awaitRecoverable(ctx, "Recoverable")
	a.remember(ctx)
	a.deleteXR(ctx)
	d.cloud.clone(a.names[a.slot("vpc")])
	a.create(ctx)
	a.wantRefused(ctx, "several resources match")
	await(ctx, func() error { return p.wantActive(ctx, "ImporterRefuses") })
	d.cloud.api.SetFaults(fake.Fault{Error: "AccessDeniedException"})
	await(ctx, func() error {
		a.nudge(ctx)
		return p.wantActive(ctx, "ImporterLookupsFail")
	})

	panels := len(queries)
	for _, rule := range p.rules(ctx) {
		queries = append(queries, rule.Query)
	}
	for _, query := range queries {
		_, err := p.ask(ctx, "query?query="+url.QueryEscape(query))
		check(err)
		selectors := metricSelector.FindAllString(query, -1)
		if len(selectors) == 0 {
			failf("the query %q names no metric of the function", query)
		}
		for _, selector := range selectors {
			check(p.wantSeries(ctx, selector))
		}
	}
	return fmt.Sprintf(
		"%d alerts and %d panels select series that exist; a refusal and a denial raised their alerts",
		len(queries)-panels,
		panels,
	)
}

func queriesOf(dashboard string) (queries []string) {
	var parsed struct {
		Panels []struct{ Targets []struct{ Expr string } }
	}
	if err := json.Unmarshal([]byte(dashboard), &parsed); err != nil || len(parsed.Panels) == 0 {
		failf("the dashboard has no panels: %s", dashboard)
	}
	for _, panel := range parsed.Panels {
		for _, target := range panel.Targets {
			queries = append(queries, strings.ReplaceAll(target.Expr, "$__rate_interval", "1m"))
		}
	}
	return queries
}

// A prometheus is the address of one.
type prometheus string

type alertRule struct{ Name, Query, Health, State string }

type prometheusData struct {
	Result []json.RawMessage
	Groups []struct{ Rules []alertRule }
}

func (p prometheus) ask(ctx context.Context, path string) (prometheusData, error) {
	var answer struct {
		Error string
		Data  prometheusData
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+string(p)+"/api/v1/"+path, nil)
	check(err)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return answer.Data, err
	}
	defer func() { _ = response.Body.Close() }()
	if err = json.NewDecoder(response.Body).Decode(&answer); answer.Error != "" {
		err = fmt.Errorf("%s: %s", path, answer.Error)
	}
	return answer.Data, err
}

func (p prometheus) wantSeries(ctx context.Context, query string) error {
	data, err := p.ask(ctx, "query?query="+url.QueryEscape(query))
	if err == nil && len(data.Result) == 0 {
		return fmt.Errorf("there is no series for %s", query)
	}
	return err
}

func (p prometheus) rules(ctx context.Context) []alertRule {
	data, err := p.ask(ctx, "rules")
	if check(err); len(data.Groups) != 1 {
		failf("there are %d groups of rules", len(data.Groups))
	}
	return data.Groups[0].Rules
}

// wantActive fails unless every rule has been evaluated, and these alerts are pending or firing. With no names, none may be.
func (p prometheus) wantActive(ctx context.Context, names ...string) error {
	for _, rule := range p.rules(ctx) {
		isActive := rule.State != "inactive"
		if rule.Health != "ok" || isActive && len(names) == 0 || !isActive && slices.Contains(names, rule.Name) {
			return fmt.Errorf("the alert %s has the health %s and the state %s", rule.Name, rule.Health, rule.State)
		}
	}
	return nil
}
