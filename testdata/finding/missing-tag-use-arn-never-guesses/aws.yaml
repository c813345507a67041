resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: main}
- arn: arn:aws:rds:eu-west-1:111122223333:db-proxy:prx-0a1
  tags: {crossplane-kind: proxy.rds.aws.upbound.io, crossplane-name: orders}
- arn: arn:aws:ec2:eu-west-1:111122223333:key-pair/key-0a1
  tags: {crossplane-kind: keypair.ec2.aws.upbound.io, crossplane-name: jobs}
