roles:
- {arn: 'arn:aws:iam::444455556666:role/importer'}
resources:
- arn: arn:aws:ec2:eu-west-1:444455556666:security-group/sg-1
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: sg-1
