resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-8fbcdf7a75fa
    crossplane-external-name: vpc-1
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: vpc.ec2/ours
    crossplane-scope: prod
    Tenant: blue
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-dd2b40951dbc
    crossplane-external-name: vpc-2
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: vpc.ec2/theirs
    crossplane-scope: prod
    Tenant: red
