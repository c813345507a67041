resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-01
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: fine}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-02
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: twice}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-03
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: twice}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-04
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: composed, crossplane-owner: "xshop.example.org:shop"}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-05
  tags: {crossplane-kind: vpc.ec2.aws.m.upbound.io, crossplane-name: shared}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-06
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: overlay}
- arn: arn:aws:ec2:us-east-2:111122223333:vpc/vpc-07
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: overlay}
