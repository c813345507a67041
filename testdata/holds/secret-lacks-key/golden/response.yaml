conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "db": the key "password" of the Secret "team-a/db" is missing, and AWS would not give its value back. Restore the Secret, and the hold ends by itself.
    To have a new value replace the one on AWS, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=db
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: '{"by":"owner","awaits":"secret-missing"}'
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","awaits":"secret-missing"}'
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
          managementPolicies: []
meta:
  ttl: 0s
requirements:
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
    secret.v1/team-a/db:
      apiVersion: v1
      kind: Secret
      matchName: db
      namespace: team-a
results:
- message: 'Imported 1 resource: "db" as "db-ABC" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "db": the key "password" of the Secret "team-a/db" is missing, and AWS would not give its value back. Restore the Secret, and the hold ends by itself.
    To have a new value replace the one on AWS, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=db
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
