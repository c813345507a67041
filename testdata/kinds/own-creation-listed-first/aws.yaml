resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-a83ff51c08f6
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: vpc.ec2/main
