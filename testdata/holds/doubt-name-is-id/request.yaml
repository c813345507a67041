# The provider has given the held bucket its generated name. The lookup still decides.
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
    vpc:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: shop-b2c4d
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          resourceVersion: '7'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: bucket.s3.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: bucket.s3/vpc
          managementPolicies:
          - Observe
        status:
          conditions:
          - type: Synced
            status: 'False'
            message: 'observe failed: external resource does not exist'
desired:
  resources:
    vpc:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        spec:
          forProvider:
            region: eu-west-1
