conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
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
            crossplane.io/external-name: app
        spec:
          forProvider:
            tags:
              crossplane-external-name: app
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
