resources:
- arn: arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
  state: PendingDeletion
  tags:
    crossplane-kind: key.kms.aws.upbound.io
    crossplane-name: shop-old
    crossplane-external-name: 1234abcd-12ab-34cd-56ef-1234567890ab
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: key.kms/key
