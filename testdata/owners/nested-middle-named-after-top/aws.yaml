resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: vpc-1
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:team-a/shop:xplatform.example.org/cluster:xcluster.example.org/network
    crossplane-resource: vpc.ec2/vpc
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: vpc-2
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:team-a/shop:xstore.example.org/cluster:xcluster.example.org/network
    crossplane-resource: vpc.ec2/vpc
