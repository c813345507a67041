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
            crossplane.io/external-name: shop-1c1d7b1d5764
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-child:role.iam/role: shop-8ddc5f73a7be
              crossplane-external-name: shop-1c1d7b1d5764
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: policy.iam/policy
              crossplane-scope: prod
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: shop-8ddc5f73a7be
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-8ddc5f73a7be
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
