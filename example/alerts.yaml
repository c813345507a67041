# Prometheus rules.
groups:
- name: function-aws-importer
  rules:
  - alert: ImporterRefuses
    expr: sum(increase(aws_importer_decisions_total{outcome="refused"}[10m])) > 0
    for: 15m
    annotations:
      summary: An XR is waiting for a decision. The function's log names it, with the way out.
  - alert: ImporterNotRecoverable
    expr: sum by (reason) (increase(aws_importer_recoverable_checks_total{reason!~"Recoverable|Creating"}[10m])) > 0
    for: 1h
    annotations:
      summary: Some XRs would not survive a rebuild ({{ $labels.reason }}). See their Recoverable condition.
  - alert: ImporterLookupsFail
    expr: sum by (region, result) (increase(aws_importer_aws_calls_total{result=~"denied|rejected|failed|stalled"}[10m])) > 0
    for: 15m
    annotations:
      summary: Lookups in {{ $labels.region }} end as {{ $labels.result }}, so new resources are held back.
  - alert: ImporterQueueIsLong
    expr: histogram_quantile(0.9, sum by (le) (rate(aws_importer_queue_seconds_bucket[10m]))) > 30
    for: 10m
    annotations:
      summary: Lookups are close to their timeout. Raise --rate or --timeout.
