resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-02
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: replaced}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-04
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: twice}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-05
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: twice}
