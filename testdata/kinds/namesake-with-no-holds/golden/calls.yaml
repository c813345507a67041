- account: "111122223333"
  filters:
    crossplane-external-name:
    - workers
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - nodegroup.eks.aws.m.upbound.io
    - nodegroup.eks.aws.upbound.io
    crossplane-name:
    - workers
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:team-b/shop
  region: eu-west-1
  result: 0 found
