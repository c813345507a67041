conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    policy:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Policy
        metadata:
          annotations:
            crossplane.io/external-name: read,write
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: policy.iam/policy
              crossplane-scope: prod
meta:
  ttl: 60s
