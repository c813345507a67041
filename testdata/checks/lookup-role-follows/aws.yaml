roles:
- {arn: 'arn:aws:iam::444455556666:role/importer'}
- {arn: 'arn:aws:iam::777788889999:role/importer'}
resources:
- arn: arn:aws:ec2:eu-west-1:444455556666:security-group/sg-a
  tags:
    crossplane-kind: securitygroup.ec2.aws.m.upbound.io
    crossplane-name: a
    crossplane-external-name: sg-a
- arn: arn:aws:ec2:eu-west-1:777788889999:security-group/sg-b
  tags:
    crossplane-kind: securitygroup.ec2.aws.m.upbound.io
    crossplane-name: b
    crossplane-external-name: sg-b
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-c
  tags:
    crossplane-kind: securitygroup.ec2.aws.m.upbound.io
    crossplane-name: c
    crossplane-external-name: sg-c
