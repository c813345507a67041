conditions:
- message: '1 resource may not come back after a rebuild. "nodes": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    nodes:
      resource:
        apiVersion: eks.aws.m.upbound.io/v1beta1
        kind: NodeGroup
        metadata:
          name: workers
        spec:
          forProvider:
            clusterName: team-b
            region: eu-west-1
            tags:
              crossplane-namespace: team-b
              crossplane-owner: xshop.example.org:team-b/shop
              crossplane-resource: nodegroup.eks/nodes
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
    nodegroup.eks.aws.m.upbound.io/team-b/workers:
      apiVersion: eks.aws.m.upbound.io/v1beta1
      kind: NodeGroup
      matchName: workers
      namespace: team-b
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
    nodegroup.eks.aws.m.upbound.io/team-b/workers:
      apiVersion: eks.aws.m.upbound.io/v1beta1
      kind: NodeGroup
      matchName: workers
      namespace: team-b
