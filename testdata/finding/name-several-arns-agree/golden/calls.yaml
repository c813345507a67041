- account: "111122223333"
  filters:
    crossplane-kind:
    - instance.rds.aws.m.upbound.io
    - instance.rds.aws.upbound.io
    crossplane-name:
    - orders
  region: eu-west-1
  result: 2 found
