conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "key": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    key: '{"by":"name"}'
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
      ready: READY_FALSE
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: 1234abcd
          name: orders-key
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: 1234abcd
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: key.kms/key
          managementPolicies:
          - Observe
          - LateInitialize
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
