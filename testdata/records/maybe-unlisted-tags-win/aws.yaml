resources:
- arn: arn:aws:wafv2:eu-west-1:111122223333:regional/ipset/main/id-1
  tags:
    crossplane-kind: ipset.wafv2.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: id-1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: ipset.wafv2/ips
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-j7k8l
    crossplane-external-name: vpc-1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: vpc.ec2/vpc
    crossplane-child:ipset.wafv2/ips: id-0
