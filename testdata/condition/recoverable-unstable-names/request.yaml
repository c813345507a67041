# One name is made from the XR's UID; the other isn't the one that the provider would default to.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    bucket:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          name: data
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: data-5f0e7a52-new}
        spec:
          forProvider: {region: eu-west-1}
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: deploy
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: legacy-deploy}
        spec:
          forProvider: {}
desired:
  resources:
    bucket:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          name: data
          annotations: {crossplane.io/external-name: data-5f0e7a52-new}
        spec:
          forProvider: {region: eu-west-1}
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata: {name: deploy}
        spec:
          forProvider: {}
