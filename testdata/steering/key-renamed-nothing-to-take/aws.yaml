resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags:
    crossplane-kind: vpc.ec2.aws.m.upbound.io
    crossplane-name: main
    crossplane-external-name: vpc-1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:team-a/shop
    crossplane-resource: vpc.ec2/a
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2
  tags:
    crossplane-kind: vpc.ec2.aws.m.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: vpc-2
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:team-a/shop
    crossplane-resource: vpc.ec2/b
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-3
  tags:
    crossplane-kind: vpc.ec2.aws.m.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: vpc-3
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:team-a/shop
    crossplane-resource: vpc.ec2/c
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-4
  tags:
    crossplane-kind: vpc.ec2.aws.m.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: vpc-4
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:team-a/shop
    crossplane-resource: vpc.ec2/d
    crossplane-namespace: team-b
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-5
  tags:
    crossplane-kind: vpc.ec2.aws.m.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: vpc-5
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: vpc.ec2/e
- arn: arn:aws:backup:eu-west-1:111122223333:recovery-point:1
  tags:
    crossplane-kind: vpc.ec2.aws.m.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: vpc-6
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:team-a/shop
    crossplane-resource: vpc.ec2/f
