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
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: vpc-0a1
    crossplane-scope: staging
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: vpc.ec2/vpc
