conditions:
- message: '1 resource may not come back after a rebuild. "eks": it is being released
    from its hold. Wait; if it lasts, the MR was restored from a backup while it was
    held: remove its managementPolicies and the annotation aws-importer.fn.wellhub.cloud/held.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    eks: vpcConfig.subnetIds
desired:
  resources:
    eks:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/kept: vpcConfig.subnetIds
            crossplane.io/external-name: shop-b2c4d
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: shop-b2c4d
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: cluster.eks/eks
              crossplane-scope: prod
            vpcConfig:
            - subnetIdSelector:
                matchControllerRef: true
              subnetIds:
              - subnet-1
              - subnet-2
          initProvider:
            bootstrapSelfManagedAddons: true
meta:
  ttl: 60s
results:
- message: 'Released 1 resource to the provider: "eks".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
