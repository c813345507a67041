# No annotation lets a tenant's claim have the provider take a cluster-scoped XR's bucket.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop-x7k2p
        uid: 5f0e7a52-new
        generateName: shop-
        labels:
          crossplane.io/composite: shop-x7k2p
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-b
        annotations:
          aws-importer.fn.wellhub.cloud/ignore: logs
          aws-importer.fn.wellhub.cloud/create: '*'
desired:
  resources:
    logs:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          name: logs
        spec:
          forProvider:
            region: eu-west-1
