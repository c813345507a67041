conditions:
- message: Every AWS resource of this XR would come back after a rebuild. None needs
    a lookup, so AWS has not confirmed anything.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    route:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Route
        metadata:
          annotations:
            crossplane.io/external-name: r-rtb-11080289494
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 60s
