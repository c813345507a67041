resources:
- arn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
  tags:
    crossplane-kind: key.kms.aws.upbound.io
    crossplane-name: shop-7bdc25d1694e
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: key.kms/key
