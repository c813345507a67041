resources:
- arn: arn:aws:s3:::assets
  tags:
    crossplane-kind: bucket.s3.aws.upbound.io
    crossplane-name: assets
    crossplane-external-name: assets
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:store
    crossplane-resource: bucket.s3/b
  region: eu-west-1
- arn: arn:aws:elasticfilesystem:eu-west-1:111122223333:file-system/fs-01
  tags:
    crossplane-kind: filesystem.efs.aws.upbound.io
    crossplane-name: shop-b2c4d
    crossplane-external-name: fs-01
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:store
    crossplane-resource: filesystem.efs/fs
