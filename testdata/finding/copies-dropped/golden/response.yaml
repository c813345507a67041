conditions:
- message: '3 resources may not come back after a rebuild. "cluster", "db", "snapshot":
    no external name yet. Wait; if it lasts, see the MR''s Synced condition, and that
    its managementPolicies allow LateInitialize.'
  reason: Creating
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
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: orders
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: cluster.rds/cluster
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          name: gone
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: instance.rds/db
    snapshot:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Snapshot
        metadata:
          annotations:
            crossplane.io/external-name: nightly
          name: nightly
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: nightly
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: snapshot.rds/snapshot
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
- message: 'Imported 2 resources: "cluster" as "orders" (by name), "snapshot" as "nightly"
    (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
