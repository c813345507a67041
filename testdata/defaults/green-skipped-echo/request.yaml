# The external name may be an echo of the id that AWS assigned, so the advice is not to set it.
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
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: vpc-0a1
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags1
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: vpc-0a1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
        status:
          atProvider:
            id: vpc-0a1
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1
            tags: *tags1
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-0a1
            aws-importer.fn.wellhub.cloud/skip: 'true'
        spec:
          forProvider:
            region: eu-west-1
