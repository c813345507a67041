- account: "111122223333"
  filters:
    crossplane-kind:
    - stage.apigateway.aws.m.upbound.io
    - stage.apigateway.aws.upbound.io
    crossplane-name:
    - x
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xapp.example.org:shop
  region: eu-west-1
  result: 0 found
