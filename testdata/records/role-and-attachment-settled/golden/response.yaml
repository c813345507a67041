conditions:
- message: Every AWS resource of this XR would come back after a rebuild. None needs
    a lookup, so AWS has not confirmed anything.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    attach:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: RolePolicyAttachment
        metadata:
          annotations:
            crossplane.io/external-name: shop-api-20260101000000000000000001
          resourceVersion: "7"
        spec:
          forProvider:
            policyArn: arn:aws:iam::aws:policy/ReadOnlyAccess
            role: shop-api
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: shop-api
          name: shop-api
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-api
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
