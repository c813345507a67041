- account: "111122223333"
  filters:
    crossplane-kind:
    - instance.rds.aws.m.upbound.io
    - instance.rds.aws.upbound.io
    crossplane-name:
    - orders
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: eu-west-1
  result: 0 found
