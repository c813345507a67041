resources:
- arn: arn:aws:s3:::logs
  region: eu-west-1
  tags:
    crossplane-kind: bucket.s3.aws.upbound.io
    crossplane-name: logs
    crossplane-external-name: logs
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: bucket.s3/renamed
    crossplane-scope: prod
- arn: arn:aws:s3:::data-old
  region: eu-west-1
  tags:
    crossplane-kind: bucket.s3.aws.upbound.io
    crossplane-name: data-old
    crossplane-external-name: data-old
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: bucket.s3/generated
    crossplane-scope: prod
