resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-1
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: sg-1
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: securitygroup.ec2/sg
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-2
  state: gone
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: sg-2
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: securitygroup.ec2/sg
    crossplane-replaces: sg-1
