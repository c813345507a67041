resources:
- arn: arn:aws:s3:::shop-k2c4d
  tags:
    crossplane-kind: bucket.s3.aws.upbound.io
    crossplane-name: shop-k2c4d
    crossplane-external-name: shop-k2c4d
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: bucket.s3/vpc
  region: eu-west-1
