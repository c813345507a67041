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
            crossplane.io/external-name: top-shop-app
          name: top-shop-app
        spec:
          forProvider:
            tags:
              crossplane-external-name: top-shop-app
              crossplane-owner: xshop.example.org:top:xplatform.example.org/shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
requirements:
  extraResources:
    xplatform.example.org/top:
      apiVersion: example.org/v1
      kind: XPlatform
      matchName: top
  resources:
    xplatform.example.org/top:
      apiVersion: example.org/v1
      kind: XPlatform
      matchName: top
