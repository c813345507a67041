# A bucket's fixed name is its id, and needs no scope.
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
          name: shop-assets
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: shop-assets}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: bucket.s3.aws.upbound.io
              crossplane-name: shop-assets
              crossplane-external-name: shop-assets
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: bucket.s3/bucket
        status:
          atProvider:
            arn: arn:aws:s3:::shop-assets
            tags: *tags
desired:
  resources:
    bucket:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata: {name: shop-assets}
        spec:
          forProvider: {region: eu-west-1}
