- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-central-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-external-name:
    - crossplane-records-bcef060da7372e8ffdac
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - parameter.ssm.aws.m.upbound.io
    - parameter.ssm.aws.upbound.io
    crossplane-name:
    - crossplane-records-bcef060da7372e8ffdac
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: us-east-1
  result: 0 found
