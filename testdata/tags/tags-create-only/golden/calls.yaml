- account: "111122223333"
  filters:
    crossplane-kind:
    - experimenttemplate.fis.aws.m.upbound.io
    - experimenttemplate.fis.aws.upbound.io
    crossplane-name:
    - lost
    - new
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: eu-west-1
  result: 1 found
