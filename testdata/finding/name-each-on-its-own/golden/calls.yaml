- account: "111122223333"
  filters:
    crossplane-kind:
    - key.kms.aws.m.upbound.io
    - key.kms.aws.upbound.io
    crossplane-name:
    - orders-key
  region: eu-west-1
  result: 1 found
