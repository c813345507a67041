# The provider finds a role with a fixed name unaided, so it needs no carrier and no scope.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: deploy
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: deploy}
        spec:
          forProvider:
            tags: &tags
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: deploy
              crossplane-external-name: deploy
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
        status:
          atProvider:
            arn: arn:aws:iam::111122223333:role/deploy
            tags: *tags
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata: {name: deploy}
        spec:
          forProvider: {}
