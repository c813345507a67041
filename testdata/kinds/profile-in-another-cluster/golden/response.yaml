conditions:
- message: '1 resource may not come back after a rebuild. "jobs": it is being released
    from its hold. Wait; if it lasts, the MR was restored from a backup while it was
    held: remove its managementPolicies and the annotation aws-importer.fn.wellhub.cloud/held.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    jobs: ""
desired:
  resources:
    jobs:
      resource:
        apiVersion: eks.aws.m.upbound.io/v1beta1
        kind: FargateProfile
        metadata:
          name: jobs
          resourceVersion: "7"
        spec:
          forProvider:
            clusterNameSelector:
              matchControllerRef: true
            region: eu-west-1
            tags:
              crossplane-namespace: team-b
              crossplane-owner: xshop.example.org:team-b/shop
              crossplane-resource: fargateprofile.eks/jobs
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
results:
- message: 'Released 1 resource to the provider: "jobs".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
