conditions:
- message: '1 resource may not come back after a rebuild. "db": it is an XR that has
    not been composed yet. Wait.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    db:
      resource:
        apiVersion: example.org/v1
        kind: XData
        spec:
          size: 1
meta:
  ttl: 60s
