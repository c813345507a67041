- account: "111122223333"
  filters:
    crossplane-kind:
    - capacityblockreservation.ec2.aws.m.upbound.io
    - capacityblockreservation.ec2.aws.upbound.io
    crossplane-name:
    - gpus
  region: eu-west-1
  result: 1 found
