conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    eks:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          annotations:
            crossplane.io/external-name: shop-b2c4d
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: shop-b2c4d
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: cluster.eks/eks
              crossplane-scope: prod
meta:
  ttl: 60s
