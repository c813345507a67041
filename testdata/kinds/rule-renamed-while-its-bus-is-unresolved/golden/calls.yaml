- account: "111122223333"
  filters:
    crossplane-kind:
    - rule.cloudwatchevents.aws.m.upbound.io
    - rule.cloudwatchevents.aws.upbound.io
    crossplane-name:
    - web
  region: eu-west-1
  result: 1 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xshop.example.org:shop
  region: eu-west-1
  result: 0 found
