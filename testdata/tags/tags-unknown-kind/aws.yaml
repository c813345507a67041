resources:
- arn: arn:aws:ec2:eu-west-1:111122223333:novelty/nov-1
  tags:
    crossplane-kind: novelty.ec2.aws.upbound.io
    crossplane-name: lost
    crossplane-external-name: nov-1
