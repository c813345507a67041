- account: "111122223333"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    - subnet.ec2.aws.m.upbound.io
    - subnet.ec2.aws.upbound.io
    - vpc.ec2.aws.m.upbound.io
    - vpc.ec2.aws.upbound.io
    crossplane-name:
    - a
    - main
    - web
  region: eu-west-1
  result: 3 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: eu-west-1
  result: 0 found
