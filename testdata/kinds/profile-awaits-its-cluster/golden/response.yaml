conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "jobs": nothing has shown yet whether it is new or exists on AWS. See the XR''s
    event NotImported.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    jobs: '{"by":"doubt"}'
desired:
  resources:
    jobs:
      ready: READY_FALSE
      resource:
        apiVersion: eks.aws.m.upbound.io/v1beta1
        kind: FargateProfile
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: jobs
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
          managementPolicies:
          - Observe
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
- message: 'Did not import 1 resource. "jobs": its name is unique only within its
    parent, and another resource has that name. Wait for its spec to name the parent;
    if that lasts, see the MR''s Synced condition.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
