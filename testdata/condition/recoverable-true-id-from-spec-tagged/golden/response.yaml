conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    addon:
      resource:
        apiVersion: eks.aws.upbound.io/v1beta1
        kind: Addon
        metadata:
          annotations:
            crossplane.io/external-name: shop:vpc-cni
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: shop:vpc-cni
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: addon.eks/addon
              crossplane-scope: prod
meta:
  ttl: 60s
