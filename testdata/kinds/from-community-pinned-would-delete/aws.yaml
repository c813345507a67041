resources:
- arn: arn:aws:s3:::shop-logs
  region: eu-west-1
  account: '111122223333'
  tags:
    crossplane-kind: bucket.s3.aws.crossplane.io
    crossplane-name: shop-x7k2p
