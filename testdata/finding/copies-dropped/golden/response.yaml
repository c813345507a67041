conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "cluster", "snapshot": the provider has yet to report what AWS has. Wait; if it
    lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    cluster: '{"by":"name"}'
    snapshot: '{"by":"name"}'
desired:
  resources:
    cluster:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: orders
          name: orders
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: orders
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: cluster.rds/cluster
          managementPolicies:
          - Observe
          - LateInitialize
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
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Snapshot
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: nightly
          name: nightly
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: nightly
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: snapshot.rds/snapshot
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    instance.rds.aws.upbound.io/gone:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: Instance
      matchName: gone
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    instance.rds.aws.upbound.io/gone:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: Instance
      matchName: gone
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
