resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-01
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: agreed}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-02
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: twice}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-03
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: twice}
- {arn: "arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-04"}
