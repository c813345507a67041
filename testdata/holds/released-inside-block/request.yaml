# An older API version has its blocks as lists.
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
    eks:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: shop-b2c4d
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
          resourceVersion: '7'
        spec:
          forProvider:
            region: eu-west-1
            vpcConfig:
            - {}
            tags: &tags1
              crossplane-kind: cluster.eks.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: shop-b2c4d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: cluster.eks/eks
          managementPolicies:
          - Observe
        status:
          atProvider:
            id: shop-b2c4d
            arn: arn:aws:eks:eu-west-1:111122223333:cluster/shop-b2c4d
            tags: *tags1
            vpcConfig:
            - subnetIds:
              - subnet-1
              - subnet-2
              vpcId: vpc-1
          conditions:
          - type: Synced
            status: 'True'
desired:
  resources:
    eks:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Cluster
        spec:
          forProvider:
            region: eu-west-1
            vpcConfig:
            - subnetIdSelector:
                matchControllerRef: true
