resources:
- arn: arn:aws:fis:eu-west-1:111122223333:experiment-template/EXT2
  tags:
    crossplane-kind: experimenttemplate.fis.aws.upbound.io
    crossplane-name: lost
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: experimenttemplate.fis/lost
