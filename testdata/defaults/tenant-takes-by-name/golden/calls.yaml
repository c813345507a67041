- account: "111122223333"
  filters:
    crossplane-kind:
    - filesystem.efs.aws.m.upbound.io
    - filesystem.efs.aws.upbound.io
    crossplane-name:
    - payroll
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:team-b/shop
  region: eu-west-1
  result: 0 found
