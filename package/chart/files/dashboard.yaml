# A Grafana dashboard. The chart turns it into JSON.
uid: function-aws-importer
title: function-aws-importer
schemaVersion: 39
time: {from: now-6h, to: now}
refresh: 1m
templating:
  list:
  - {name: datasource, label: Data source, type: datasource, query: prometheus}
panels:
- id: 1
  title: Reconciles by the reason of the Recoverable condition
  description: Only the reason Recoverable means that the XR would come back.
  type: timeseries
  gridPos: {"x": 0, "y": 0, "w": 8, "h": 8}
  datasource: {type: prometheus, uid: "${datasource}"}
  fieldConfig: {defaults: {unit: ops, min: 0}}
  targets:
  - refId: A
    expr: sum by (reason) (rate(aws_importer_recoverable_checks_total[$__rate_interval])) > 0
    legendFormat: "{{reason}}"
- id: 2
  title: Decisions
  description: There is one for each AWS resource in each reconcile. Resources that are known already are left out.
  type: timeseries
  gridPos: {"x": 8, "y": 0, "w": 8, "h": 8}
  datasource: {type: prometheus, uid: "${datasource}"}
  fieldConfig: {defaults: {unit: ops, min: 0}}
  targets:
  - refId: A
    expr: sum by (outcome) (rate(aws_importer_decisions_total{outcome!="known"}[$__rate_interval]))
    legendFormat: "{{outcome}}"
- id: 3
  title: Held MRs
  description: Each held MR counts in each reconcile. Only the cause observing passes by itself.
  type: timeseries
  gridPos: {"x": 16, "y": 0, "w": 8, "h": 8}
  datasource: {type: prometheus, uid: "${datasource}"}
  fieldConfig: {defaults: {unit: ops, min: 0}}
  targets:
  - refId: A
    expr: sum by (cause) (rate(aws_importer_holds_total[$__rate_interval]))
    legendFormat: "{{cause}}"
- id: 4
  title: Rehearsals in the last hour
  description: A failed rehearsal means that AWS's answer was not the resource that the MR has.
  type: timeseries
  gridPos: {"x": 0, "y": 8, "w": 8, "h": 8}
  datasource: {type: prometheus, uid: "${datasource}"}
  fieldConfig: {defaults: {unit: short, min: 0}}
  targets:
  - refId: A
    expr: sum by (result) (increase(aws_importer_rehearsals_total[1h]))
    legendFormat: "{{result}}"
- id: 5
  title: Calls to the Tagging API
  description: AWS allows 15 calls a second in each account and region.
  type: timeseries
  gridPos: {"x": 8, "y": 8, "w": 8, "h": 8}
  datasource: {type: prometheus, uid: "${datasource}"}
  fieldConfig: {defaults: {unit: ops, min: 0}}
  targets:
  - refId: A
    expr: sum by (region, result) (rate(aws_importer_aws_calls_total[$__rate_interval])) > 0
    legendFormat: "{{region}} {{result}}"
- id: 6
  title: Calls of the account and liveness checks
  description: Denied calls mean that the role lacks a part of the policy.
  type: timeseries
  gridPos: {"x": 16, "y": 8, "w": 8, "h": 8}
  datasource: {type: prometheus, uid: "${datasource}"}
  fieldConfig: {defaults: {unit: ops, min: 0}}
  targets:
  - refId: A
    expr: sum by (service, result) (rate(aws_importer_service_calls_total[$__rate_interval])) > 0
    legendFormat: "{{service}} {{result}}"
- id: 7
  title: Checks that failed or could not be made
  description: These are the account, holder and liveness checks before an import.
  type: timeseries
  gridPos: {"x": 0, "y": 16, "w": 8, "h": 8}
  datasource: {type: prometheus, uid: "${datasource}"}
  fieldConfig: {defaults: {unit: ops, min: 0}}
  targets:
  - refId: A
    expr: sum by (check, result) (rate(aws_importer_checks_total{result!="passed"}[$__rate_interval]))
    legendFormat: "{{check}} {{result}}"
- id: 8
  title: Wait before a lookup's first call
  description: Nine of ten lookups wait no longer than this.
  type: timeseries
  gridPos: {"x": 8, "y": 16, "w": 8, "h": 8}
  datasource: {type: prometheus, uid: "${datasource}"}
  fieldConfig: {defaults: {unit: s, min: 0}}
  targets:
  - refId: A
    expr: histogram_quantile(0.9, sum by (le) (rate(aws_importer_queue_seconds_bucket[$__rate_interval])))
    legendFormat: "90th percentile"
- id: 9
  title: Requests that found no memory at once
  description: If requests are refused, raise the function's memory limit.
  type: timeseries
  gridPos: {"x": 16, "y": 16, "w": 8, "h": 8}
  datasource: {type: prometheus, uid: "${datasource}"}
  fieldConfig: {defaults: {unit: ops, min: 0}}
  targets:
  - refId: A
    expr: sum by (result) (rate(aws_importer_memory_waits_total[$__rate_interval]))
    legendFormat: "{{result}}"
