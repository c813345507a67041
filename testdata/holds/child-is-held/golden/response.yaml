conditions:
- message: '1 resource may not come back after a rebuild. "net": it is an XR whose
    Recoverable condition says "Held". See that condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    net:
      resource:
        apiVersion: example.org/v1
        kind: XNetwork
meta:
  ttl: 60s
