conditions:
- message: There are no desired resources. Place this step after the steps that define
    them.
  reason: NoResources
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
meta:
  ttl: 60s
results:
- message: There are no desired resources. Place this step after the steps that define
    them.
  reason: NoResources
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
