conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "db": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: '{"by":"owner"}'
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: db-ABC
        spec:
          forProvider:
            autoGeneratePassword: true
            instanceClass: db.t4g.micro
            passwordSecretRef:
              key: password
              name: db
              namespace: team-a
            region: eu-west-1
            tags:
              crossplane-external-name: db-ABC
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    instance.rds.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: Instance
      matchLabels:
        labels:
          crossplane.io/composite: shop
    instance.rds.aws.upbound.io/shop-k2c4d:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: Instance
      matchName: shop-k2c4d
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    instance.rds.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: Instance
      matchLabels:
        labels:
          crossplane.io/composite: shop
    instance.rds.aws.upbound.io/shop-k2c4d:
      apiVersion: rds.aws.upbound.io/v1beta1
      kind: Instance
      matchName: shop-k2c4d
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "db" as "db-ABC" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
- message: '"db": this Crossplane can''t say whether "team-a/db" was restored. If
    it was not, put the old value back: a password that the provider generates now
    is not the one that AWS has.'
  reason: NotHeld
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
