resources:
- arn: arn:aws:s3:::logs
  tags:
    crossplane-kind: bucket.s3.aws.upbound.io
    crossplane-name: logs
    crossplane-external-name: logs
    crossplane-scope: staging
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: bucket.s3/logs
  region: eu-west-1
