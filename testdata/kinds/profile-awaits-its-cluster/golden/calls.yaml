- account: "111122223333"
  filters:
    crossplane-external-name:
    - jobs
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - fargateprofile.eks.aws.m.upbound.io
    - fargateprofile.eks.aws.upbound.io
    crossplane-name:
    - jobs
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:team-b/shop
  region: eu-west-1
  result: 0 found
