conditions:
- message: '1 resource may not come back after a rebuild. "platform": it is an XR
    whose Recoverable condition says "NotRehearsed". See that condition.'
  reason: NotRehearsed
  status: STATUS_CONDITION_UNKNOWN
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    platform:
      resource:
        apiVersion: example.org/v1
        kind: XPlatform
meta:
  ttl: 60s
