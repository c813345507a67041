accessKeys: {PROD: '555566667777', BASE: '222233334444'}
roles:
- {arn: 'arn:aws:iam::444455556666:role/hub', trusts: '555566667777'}
- arn: arn:aws:iam::777788889999:role/importer
  externalID: ticket
  trusts: '444455556666'
resources:
- arn: arn:aws:ec2:eu-west-1:777788889999:security-group/sg-1
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: sg-1
- arn: arn:aws:ec2:eu-west-1:111122223333:security-group/sg-9
  tags:
    crossplane-kind: securitygroup.ec2.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: sg-9
- arn: arn:aws:ec2:eu-west-1:222233334444:vpc/vpc-1
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: main
    crossplane-external-name: vpc-1
