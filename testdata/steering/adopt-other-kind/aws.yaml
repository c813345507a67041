resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags: {Name: prod-vpc, crossplane-kind: defaultvpc.ec2.aws.upbound.io}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2
  tags: {Name: prod-vpc, crossplane-kind: vpc.ec2.aws.m.upbound.io}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-3
  tags: {Name: prod-vpc, crossplane-resource: defaultvpc.ec2/vpc}
