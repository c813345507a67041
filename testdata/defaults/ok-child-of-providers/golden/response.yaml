conditions:
- message: Every AWS resource of this XR would come back after a rebuild. None needs
    a lookup, so AWS has not confirmed anything. For the XRs that it composes, see
    their own conditions.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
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
