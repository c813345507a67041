resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-0a1
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: sg-0a1
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: securitygroup.ec2/sg
    crossplane-child:securitygrouprule.ec2/port-80: sgrule-111
    crossplane-child:securitygrouprule.ec2/port-443: sgrule-222
