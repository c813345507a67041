resources:
- arn: arn:aws:s3:::assets
  tags:
    crossplane-kind: bucket.s3.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: assets
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: bucket.s3/b
  region: eu-west-1
