resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: vpc-1
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop:xplatform.example.org/level1:xlevel1.example.org/network
    crossplane-resource: vpc.ec2/vpc
