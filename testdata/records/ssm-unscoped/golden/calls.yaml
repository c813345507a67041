- account: "111122223333"
  filters:
    crossplane-kind:
    - parameter.ssm.aws.m.upbound.io
    - parameter.ssm.aws.upbound.io
    crossplane-name:
    - crossplane-records-0e483ce9f0551bfcf995
  region: us-east-1
  result: 1 found
