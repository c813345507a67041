conditions:
- message: '1 resource may not come back after a rebuild. "platform": it is an XR
    that composes AWS resources or further XRs, and has no Recoverable condition.
    Add this step to its Composition.'
  reason: ChildNotRecoverable
  status: STATUS_CONDITION_FALSE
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
