- account: "222233334444"
  filters:
    crossplane-kind:
    - vpc.ec2.aws.m.upbound.io
    - vpc.ec2.aws.upbound.io
    crossplane-name:
    - main
  region: eu-west-1
  result: 1 found
- account: "777788889999"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - web
  region: eu-west-1
  result: 1 found
