resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group-rule/sgr-1
  tags:
    crossplane-kind: securitygroupingressrule.ec2.aws.upbound.io
    crossplane-name: https
    crossplane-external-name: sgr-1
