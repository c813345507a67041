resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
  tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: main}
- arn: arn:aws:rds:eu-west-1:111122223333:db:orders
  tags: {crossplane-kind: instance.rds.aws.upbound.io, crossplane-name: orders}
- arn: arn:aws:sqs:eu-west-1:111122223333:jobs
  tags: {crossplane-kind: queue.sqs.aws.upbound.io, crossplane-name: jobs}
