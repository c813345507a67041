- account: "111122223333"
  filters:
    crossplane-kind:
    - cluster.rds.aws.m.upbound.io
    - cluster.rds.aws.upbound.io
    - instance.rds.aws.m.upbound.io
    - instance.rds.aws.upbound.io
    - snapshot.rds.aws.m.upbound.io
    - snapshot.rds.aws.upbound.io
    crossplane-name:
    - gone
    - nightly
    - orders
  region: eu-west-1
  result: 4 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: eu-west-1
  result: 0 found
