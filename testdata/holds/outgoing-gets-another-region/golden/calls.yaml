- account: "111122223333"
  filters:
    crossplane-kind:
    - table.dynamodb.aws.m.upbound.io
    - table.dynamodb.aws.upbound.io
    crossplane-name:
    - web
  region: us-east-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: us-east-1
  result: 0 found
