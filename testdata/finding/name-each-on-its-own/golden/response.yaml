conditions:
- message: '2 resources may not come back after a rebuild. "cluster": the tags that
    would find it are not in status.atProvider yet. Wait; if it lasts, the provider''s
    updates are failing or not allowed: see the Synced condition and managementPolicies.
    "key": no external name yet. Wait; if it lasts, see the MR''s Synced condition,
    and that its managementPolicies allow LateInitialize.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    cluster:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          annotations:
            crossplane.io/external-name: orders
          name: orders
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: orders
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: cluster.rds/cluster
    key:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        metadata:
          annotations:
            crossplane.io/external-name: 1234abcd
          name: orders-key
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: 1234abcd
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: key.kms/key
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "key" as "1234abcd" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
