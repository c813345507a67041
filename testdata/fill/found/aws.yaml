resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-01
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: plain}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-02
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: annotated}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-03
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: empty-annotations}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-04
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: flow}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-05
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: empty-name}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-06
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: in-list}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-07
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: json}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0ff
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: pinned}
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-08
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: owned-by-another-tool}
