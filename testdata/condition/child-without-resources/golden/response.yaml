conditions:
- message: '1 resource may not come back after a rebuild. "child": it is an XR whose
    Recoverable condition says "Refused". See that condition.'
  reason: ChildNotRecoverable
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    child:
      resource:
        apiVersion: example.org/v1
        kind: XCluster
meta:
  ttl: 60s
