# The provider found the resource while the MR was held in doubt. The hold starts again, with a pause that clears the old status.
input:
  scope: prod
  onNotFound: Fail
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    a:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Addon
        metadata:
          resourceVersion: '7'
          name: cni
          annotations:
            crossplane.io/external-name: prod:vpc-cni
            aws-importer.fn.wellhub.cloud/held: '{"by": "doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            addonName: vpc-cni
            clusterName: prod
            tags:
              crossplane-kind: addon.eks.aws.upbound.io
              crossplane-name: cni
              crossplane-external-name: prod:vpc-cni
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: addon.eks/a
          managementPolicies:
          - Observe
        status:
          conditions:
          - type: Synced
            status: 'True'
          atProvider:
            id: prod:vpc-cni
            tags:
              crossplane-kind: addon.eks.aws.upbound.io
              crossplane-name: cni
              crossplane-external-name: prod:vpc-cni
              crossplane-scope: staging
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: addon.eks/a
            addonName: vpc-cni
            clusterName: prod
desired:
  resources:
    a:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Addon
        metadata:
          name: cni
        spec:
          forProvider:
            region: eu-west-1
            addonName: vpc-cni
            clusterName: prod
