# A provider whose status has no region is too old to have forceDestroy.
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
    spot:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SpotInstanceRequest
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: sir-0a1b2c3d
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
          resourceVersion: '7'
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags1
              crossplane-kind: spotinstancerequest.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: sir-0a1b2c3d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: spotinstancerequest.ec2/spot
          managementPolicies:
          - Observe
        status:
          atProvider:
            id: sir-0a1b2c3d
            arn: arn:aws:ec2:eu-west-1:111122223333:spot-instances-request/sir-0a1b2c3d
            tags: *tags1
            instanceType: t3.micro
          conditions:
          - type: Synced
            status: 'True'
desired:
  resources:
    spot:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SpotInstanceRequest
        spec:
          forProvider:
            region: eu-west-1
            instanceType: t3.micro
