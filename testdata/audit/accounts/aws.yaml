accessKeys: {PARTNER: "777788889999"}
roles: [{arn: "arn:aws:iam::444455556666:role/importer"}]
resources:
- arn: arn:aws:ec2:eu-west-1:444455556666:vpc/vpc-a
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: a
    crossplane-external-name: vpc-a
    Tenant: blue
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: vpc.ec2/a
- arn: arn:aws:ec2:eu-west-1:777788889999:vpc/vpc-b
  tags:
    crossplane-kind: vpc.ec2.aws.upbound.io
    crossplane-name: b
    crossplane-external-name: vpc-b
    Tenant: blue
    crossplane-scope: prod-eu
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: vpc.ec2/b
