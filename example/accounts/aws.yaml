accessKeys: {PARTNER: "555566667777"}
roles:
- {arn: "arn:aws:iam::444455556666:role/importer", trusts: "111122223333"}
- {arn: "arn:aws:iam::777788889999:role/importer", trusts: "555566667777", externalID: ticket}
resources:
- arn: arn:aws:ec2:eu-west-1:777788889999:vpc/vpc-0aaa
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: partner
    crossplane-external-name: vpc-0aaa
- arn: arn:aws:ec2:eu-west-1:444455556666:vpc/vpc-0bbb
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: prod
    crossplane-external-name: vpc-0bbb
