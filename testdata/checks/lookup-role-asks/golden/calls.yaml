- account: "111122223333"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - c
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop
  region: eu-west-1
  result: 0 found
- account: "444455556666"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop
  region: eu-central-1
  result: 0 found
- account: "444455556666"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - a
  region: eu-west-1
  result: 0 found
- account: "444455556666"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop
  region: eu-west-1
  result: 0 found
- account: "444455556666"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop
  region: us-east-1
  result: 0 found
- account: "777788889999"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - b
  region: eu-west-1
  result: 0 found
- account: "777788889999"
  filters:
    crossplane-owner:
    - xnetwork.example.org:team-a/shop
  region: eu-west-1
  result: 0 found
