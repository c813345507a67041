resources:
- arn: arn:aws:s3:::logs
  region: eu-west-1
  tags:
    crossplane-kind: bucket.s3.aws.m.upbound.io
    crossplane-name: logs
    crossplane-external-name: logs
    crossplane-namespace: team-b
