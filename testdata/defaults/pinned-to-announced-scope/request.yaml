# Staging's Composition names production's bucket. otherScopes says that production is live, not that its bucket may be taken.
input:
  scope: staging
  otherScopes:
  - prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
desired:
  resources:
    b:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            crossplane.io/external-name: assets
        spec:
          forProvider:
            region: eu-west-1
