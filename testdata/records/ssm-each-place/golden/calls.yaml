- account: "111122223333"
  filters:
    crossplane-external-name:
    - crossplane-records-35b67d27a27cdb8d1896
  region: ap-south-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - parameter.ssm.aws.m.upbound.io
    - parameter.ssm.aws.upbound.io
    crossplane-name:
    - crossplane-records-35b67d27a27cdb8d1896
  region: ap-south-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: ap-south-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: eu-central-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: us-east-1
  result: 0 found
- account: "444455556666"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: eu-central-1
  result: 0 found
- account: "444455556666"
  filters:
    crossplane-external-name:
    - crossplane-records-1df461bef12497289c0b
  region: us-east-1
  result: 0 found
- account: "444455556666"
  filters:
    crossplane-kind:
    - parameter.ssm.aws.m.upbound.io
    - parameter.ssm.aws.upbound.io
    crossplane-name:
    - crossplane-records-1df461bef12497289c0b
  region: us-east-1
  result: 0 found
- account: "444455556666"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: us-east-1
  result: 0 found
