resources:
- arn: arn:aws:ec2:eu-central-1:111122223333:instance/i-1
  tags:
    crossplane-kind: instance.ec2.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: i-1
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: instance.ec2/instance
    crossplane-child:role.iam/role: shop-r4n7k
- arn: arn:aws:ec2:eu-central-1:111122223333:spot-instances-request/sir-1
  tags:
    crossplane-kind: instance.ec2.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: i-1
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: instance.ec2/instance
    crossplane-child:role.iam/role: stale
