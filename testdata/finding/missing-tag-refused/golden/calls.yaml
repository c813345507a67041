- account: "111122223333"
  filters:
    crossplane-kind:
    - instance.rds.aws.m.upbound.io
    - instance.rds.aws.upbound.io
    - queue.sqs.aws.m.upbound.io
    - queue.sqs.aws.upbound.io
    - vpc.ec2.aws.m.upbound.io
    - vpc.ec2.aws.upbound.io
    crossplane-name:
    - jobs
    - main
    - orders
  region: eu-west-1
  result: 3 found
