resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-0a1b2c3d
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: sg-0a1b2c3d
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group-rule/sgr-04e5f6a7
  tags:
    crossplane-kind: securitygroupingressrule.ec2.aws.upbound.io
    crossplane-name: web-https
    crossplane-external-name: sgr-04e5f6a7
