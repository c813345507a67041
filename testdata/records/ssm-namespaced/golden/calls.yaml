- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop
  region: eu-central-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-external-name:
    - crossplane-records-49505e2ff00062c9e976
  region: us-east-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - parameter.ssm.aws.m.upbound.io
    - parameter.ssm.aws.upbound.io
    crossplane-name:
    - crossplane-records-49505e2ff00062c9e976
  region: us-east-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop
  region: us-east-1
  result: 0 found
