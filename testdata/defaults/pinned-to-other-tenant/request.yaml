# A claim in team-b gives its MR the name and the external name of team-a's bucket.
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
desired:
  resources:
    b:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          name: assets
          annotations:
            crossplane.io/external-name: assets
        spec:
          forProvider:
            region: eu-west-1
