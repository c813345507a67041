- account: "111122223333"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - c
  region: eu-west-1
  result: 1 found
- account: "444455556666"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - a
  region: eu-west-1
  result: 1 found
- account: "777788889999"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - b
  region: eu-west-1
  result: 1 found
