resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-02
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: replaced}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-04
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: twice}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-05
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: twice}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-06
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: deleted}
  state: gone
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-08
  tags: {crossplane-kind: vpc.ec2.aws.m.upbound.io, crossplane-name: main}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-07
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: shop-vpc, crossplane-external-name: vpc-07, crossplane-owner: "xshop.example.org:shop"}
