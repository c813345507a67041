# The key efs has become files, under a label. The former MR would delete the file system.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    efs:
      resource:
        apiVersion: efs.aws.upbound.io/v1beta1
        kind: FileSystem
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: fs-01
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
        spec:
          forProvider:
            region: eu-west-1
            encrypted: true
            tags: &tags1
              crossplane-kind: filesystem.efs.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: fs-01
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: filesystem.efs/efs
        status:
          atProvider:
            id: fs-01
            arn: arn:aws:elasticfilesystem:eu-west-1:111122223333:file-system/fs-01
            tags: *tags1
desired:
  resources:
    files:
      resource:
        apiVersion: efs.aws.upbound.io/v1beta1
        kind: FileSystem
        metadata:
          annotations:
            crossplane.io/external-name: shop-files
        spec:
          forProvider:
            region: eu-west-1
            encrypted: true
