latency: 6s
resources:
- arn: arn:aws:ec2:eu-central-1:111122223333:security-group/sg-1
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: sg-1
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: securitygroup.ec2/sg
    crossplane-child:role.iam/role: shop-r4n7k
