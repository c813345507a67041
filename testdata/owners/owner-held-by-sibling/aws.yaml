resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: vpc-1
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: vpc.ec2/a
    crossplane-scope: prod
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-1
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: sg-1
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: securitygroup.ec2/c
    crossplane-scope: prod
