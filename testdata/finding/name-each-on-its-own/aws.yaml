resources:
- arn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd
  tags:
    crossplane-kind: key.kms.aws.upbound.io
    crossplane-name: orders-key
    crossplane-external-name: 1234abcd
