- account: "111122223333"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - web-00
    - web-01
    - web-02
    - web-03
    - web-04
    - web-05
    - web-06
    - web-07
    - web-08
    - web-09
    - web-10
    - web-11
    - web-12
    - web-13
    - web-14
    - web-15
    - web-16
    - web-17
    - web-18
    - web-19
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-kind:
    - securitygroup.ec2.aws.m.upbound.io
    - securitygroup.ec2.aws.upbound.io
    crossplane-name:
    - web-20
  region: eu-west-1
  result: 0 found
- account: "111122223333"
  filters:
    crossplane-owner:
    - xnetwork.example.org:shop
  region: eu-west-1
  result: 0 found
