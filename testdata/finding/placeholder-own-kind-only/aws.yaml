resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:capacity-reservation/cr-1
  tags:
    crossplane-kind: capacityblockreservation.ec2.aws.upbound.io
    crossplane-name: gpus
    crossplane-external-name: cr-1
