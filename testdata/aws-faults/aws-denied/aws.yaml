faults:
- {error: AccessDeniedException}
resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-1
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: sg-1
