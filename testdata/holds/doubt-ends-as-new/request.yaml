# The MR has got its region from elsewhere, and the lookup finds nothing.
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
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          resourceVersion: '7'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
          managementPolicies:
          - Observe
        status:
          conditions:
          - type: Synced
            status: 'False'
            message: 'observe failed: external resource does not exist'
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
