# A bucket's generated name comes back by its owner.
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
          name: shop-a10ae5856807
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: shop-a10ae5856807}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: bucket.s3.aws.upbound.io
              crossplane-name: shop-a10ae5856807
              crossplane-external-name: shop-a10ae5856807
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: bucket.s3/bucket
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:s3:::shop-a10ae5856807
            tags: *tags
desired:
  resources:
    bucket:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        spec:
          forProvider: {region: eu-west-1}
