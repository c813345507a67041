- account: "111122223333"
  filters:
    crossplane-external-name:
    - db-RIGHT
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - instance.rds.aws.m.upbound.io
    - instance.rds.aws.upbound.io
    crossplane-name:
    - shop-b2c4d
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-west-1
  result: 0 found
