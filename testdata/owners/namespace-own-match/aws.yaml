resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-a
  tags:
    crossplane-kind: securitygroup.ec2.aws.m.upbound.io
    crossplane-name: db
    crossplane-external-name: sg-a
    crossplane-namespace: team-a
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-b
  tags:
    crossplane-kind: securitygroup.ec2.aws.m.upbound.io
    crossplane-name: db
    crossplane-external-name: sg-b
    crossplane-namespace: team-b
