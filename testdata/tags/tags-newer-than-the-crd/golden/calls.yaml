- account: "111122223333"
  filters:
    crossplane-external-name:
    - rewrite
  region: us-east-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - function.cloudfront.aws.m.upbound.io
    - function.cloudfront.aws.upbound.io
    crossplane-name:
    - rewrite
  region: us-east-1
  result: 0 found
