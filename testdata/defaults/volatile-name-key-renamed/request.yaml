# The same for a name that the Composition makes from the XR's UID.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    old:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: app-5f0e7a52-new
          annotations:
            crossplane.io/external-name: app-5f0e7a52-new
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
        spec:
          forProvider:
            tags: &tags1
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: app-5f0e7a52-new
              crossplane-external-name: app-5f0e7a52-new
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/old
        status:
          atProvider:
            id: app-5f0e7a52-new
            arn: arn:aws:iam::111122223333:role/app-5f0e7a52-new
            tags: *tags1
desired:
  resources:
    new:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: app-5f0e7a52-new
        spec:
          forProvider: {}
