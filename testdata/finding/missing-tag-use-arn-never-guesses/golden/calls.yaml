- account: "111122223333"
  filters:
    crossplane-kind:
    - keypair.ec2.aws.m.upbound.io
    - keypair.ec2.aws.upbound.io
    - proxy.rds.aws.m.upbound.io
    - proxy.rds.aws.upbound.io
    - vpc.ec2.aws.m.upbound.io
    - vpc.ec2.aws.upbound.io
    crossplane-name:
    - jobs
    - main
    - orders
  region: eu-west-1
  result: 3 found
