# Generated from package/chart by 'make generate'.
# Prometheus rules.
groups:
- name: function-aws-importer
  rules:
  - alert: ImporterMetricsAreAbsent
    expr: absent(aws_importer_decisions_total)
    for: 15m
    annotations:
      summary: The function is down or isn't scraped, so none of the other alerts can fire.
  - alert: ImporterRefuses
    expr: sum(increase(aws_importer_decisions_total{outcome="refused"}[10m])) > 0
    for: 15m
    annotations:
      summary: An XR is waiting for a decision. The function's log names it, with the way out.
  - alert: ImporterHolds
    expr: sum by (cause) (increase(aws_importer_holds_total[10m])) > 0
    for: 15m
    annotations:
      summary: An MR is held ({{ $labels.cause }}), so the provider doesn't manage it. Its XR's Recoverable condition gives the way out.
  - alert: ImporterNotRecoverable
    expr: sum by (reason) (increase(aws_importer_recoverable_checks_total{reason!~"Recoverable|Creating|Held"}[10m])) > 0
    for: 1h
    annotations:
      summary: Some XRs would not survive a rebuild ({{ $labels.reason }}). See their Recoverable condition.
  - alert: ImporterResourceStaysCreating
    expr: sum(increase(aws_importer_recoverable_checks_total{reason="Creating"}[10m])) > 0
    for: 3h
    annotations:
      summary: For hours some MR has had no external name, so it would not come back. Its XR's Recoverable condition names it.
  - alert: ImporterRehearsalFails
    expr: sum(increase(aws_importer_rehearsals_total{result="failed"}[10m])) > 0
    for: 15m
    annotations:
      summary: AWS shows that an XR would not come back. Its Recoverable condition has the reason RehearsalFailed, and the fix.
  - alert: ImporterCannotRehearse
    expr: >-
      sum(increase(aws_importer_rehearsals_total{result="inconclusive"}[1h]))
      > sum(increase(aws_importer_rehearsals_total{result!="inconclusive"}[1h]))
    for: 2h
    annotations:
      summary: Most rehearsals end in throttling or timeouts, so Recoverable is not being confirmed.
  - alert: ImporterCannotCheckLiveness
    expr: sum(increase(aws_importer_checks_total{check="liveness", result="unknown"}[1h])) > 0
    annotations:
      summary: Resources were imported with no check that they still exist. The XRs' events name the permission.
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
  - alert: ImporterLacksMemory
    expr: sum(increase(aws_importer_memory_waits_total{result="refused"}[10m])) > 0
    for: 15m
    annotations:
      summary: XRs are refused for lack of memory. Raise the function's memory limit.
