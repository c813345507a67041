- account: "111122223333"
  filters:
    crossplane-external-name:
    - crossplane-records-f9e505aa477dbb6552f2
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - parameter.ssm.aws.m.upbound.io
    - parameter.ssm.aws.upbound.io
    crossplane-name:
    - crossplane-records-f9e505aa477dbb6552f2
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: eu-west-1
  result: 0 found
