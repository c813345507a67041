- account: "111122223333"
  filters:
    crossplane-kind:
    - novelty.ec2.aws.m.upbound.io
    - novelty.ec2.aws.upbound.io
    crossplane-name:
    - lost
  region: eu-west-1
  result: 1 found
