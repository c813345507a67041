# Nor does the Composition's external name get past an old MR that would delete the bucket.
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
    bucket:
      resource:
        apiVersion: s3.aws.crossplane.io/v1beta1
        kind: Bucket
        metadata:
          name: shop-x7k2p
          generateName: shop-
          resourceVersion: '7'
          annotations:
            crossplane.io/external-name: shop-logs
            crossplane.io/composition-resource-name: bucket
        spec:
          deletionPolicy: Delete
          forProvider:
            locationConstraint: eu-west-1
desired:
  resources:
    store:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: bucket
            crossplane.io/external-name: shop-logs
        spec:
          forProvider:
            region: eu-west-1
