# AWS doesn't list roles, so one with a generated name comes back from its record.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    policy:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Policy
        metadata:
          name: shop-1c1d7b1d5764
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: shop-1c1d7b1d5764}
        spec:
          forProvider:
            tags: &tags
              crossplane-kind: policy.iam.aws.upbound.io
              crossplane-name: shop-1c1d7b1d5764
              crossplane-external-name: shop-1c1d7b1d5764
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: policy.iam/policy
              crossplane-scope: prod
              crossplane-child:role.iam/role: shop-8ddc5f73a7be
        status:
          atProvider:
            arn: arn:aws:iam::111122223333:policy/shop-1c1d7b1d5764
            tags: *tags
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: shop-8ddc5f73a7be
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: shop-8ddc5f73a7be}
        spec:
          forProvider:
            tags: &tags2
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: shop-8ddc5f73a7be
              crossplane-external-name: shop-8ddc5f73a7be
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:iam::111122223333:role/shop-8ddc5f73a7be
            tags: *tags2
desired:
  resources:
    policy:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Policy
        spec:
          forProvider: {}
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        spec:
          forProvider: {}
