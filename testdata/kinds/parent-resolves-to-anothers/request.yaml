# The lookup found our node group, but the reference has led the provider to another tenant's.
meta:
  capabilities:
  - CAPABILITY_REQUIRED_RESOURCES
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
        namespace: team-b
  resources:
    ng:
      resource:
        apiVersion: eks.aws.m.upbound.io/v1beta1
        kind: NodeGroup
        metadata:
          name: workers
          resourceVersion: '7'
          annotations:
            crossplane.io/external-name: workers
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
          namespace: team-b
        spec:
          forProvider:
            region: eu-west-1
            clusterNameRef:
              name: shared
            clusterName: shared
          managementPolicies:
          - Observe
        status:
          atProvider:
            arn: arn:aws:eks:eu-west-1:111122223333:nodegroup/shared/workers/1234abcd-12ab-34cd-56ef-1234567890ab
            id: shared:workers
            clusterName: shared
            tags:
              crossplane-kind: nodegroup.eks.aws.m.upbound.io
              crossplane-name: workers
              crossplane-providerconfig: default
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: nodegroup.eks/ng
              crossplane-external-name: workers
              crossplane-namespace: team-a
          conditions:
          - type: Synced
            status: 'True'
desired:
  resources:
    ng:
      resource:
        apiVersion: eks.aws.m.upbound.io/v1beta1
        kind: NodeGroup
        metadata:
          name: workers
        spec:
          forProvider:
            region: eu-west-1
            clusterNameRef:
              name: shared
