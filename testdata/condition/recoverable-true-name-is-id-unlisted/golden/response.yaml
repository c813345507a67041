conditions:
- message: Every AWS resource of this XR would come back after a rebuild. None needs
    a lookup, so AWS has not confirmed anything.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: deploy
          name: deploy
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-external-name: deploy
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
meta:
  ttl: 60s
