resources:
- arn: arn:aws:kms:eu-west-1:111122223333:key/mrk-1
  tags:
    crossplane-kind: replicakey.kms.aws.upbound.io
    crossplane-name: shop-76927db74ae6
    crossplane-external-name: mrk-1
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: replicakey.kms/eu
    crossplane-scope: prod
- arn: arn:aws:kms:us-west-2:111122223333:key/mrk-1
  tags:
    crossplane-kind: replicakey.kms.aws.upbound.io
    crossplane-name: shop-d3d4e3fd25f4
    crossplane-external-name: mrk-1
    crossplane-owner: xnetwork.example.org:shop
    crossplane-resource: replicakey.kms/us
    crossplane-scope: prod
