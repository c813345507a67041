- account: "111122223333"
  filters:
    crossplane-kind:
    - securitygroupingressrule.ec2.aws.m.upbound.io
    - securitygroupingressrule.ec2.aws.upbound.io
    crossplane-name:
    - https
  region: eu-west-1
  result: 1 found
