resources:
- arn: arn:aws:s3:eu-west-1::orders
  tags:
    crossplane-kind: bucket.s3.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: orders
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: bucket.s3/bucket
