resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: main
    crossplane-external-name: vpc-0a1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:store
    crossplane-resource: vpc.ec2/vpc
- arn: arn:aws:s3:::store-data
  tags:
    crossplane-kind: bucket.s3.aws.upbound.io
    crossplane-name: store-data
    crossplane-external-name: store-data
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:store
    crossplane-resource: bucket.s3/b
  region: eu-west-1
