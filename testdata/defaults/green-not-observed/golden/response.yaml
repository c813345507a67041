conditions:
- message: '1 resource may not come back after a rebuild. "route": the provider has
    not reported on it yet. Wait; if it lasts, see the MR''s Synced condition.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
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
            crossplane.io/external-name: r-1
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 60s
