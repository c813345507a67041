roles:
- {arn: 'arn:aws:iam::444455556666:role/importer'}
resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-158c9254e808
    crossplane-external-name: vpc-1
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: vpc.ec2/a
    crossplane-scope: prod
- arn: arn:aws:ec2:eu-west-1:444455556666:vpc/vpc-2
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-a40625ad2654
    crossplane-external-name: vpc-2
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: vpc.ec2/b
    crossplane-scope: prod
