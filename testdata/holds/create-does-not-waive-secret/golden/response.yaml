conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "db": the Secret "a/db" is missing, and AWS would not give its value back. Restore the Secret, and the hold ends by itself.
    To have a new value replace the one on AWS, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=db
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: '{"by":"fail","synced":true,"awaits":"secret-missing"}'
  aws-importer.fn.wellhub.cloud/pinned:
    db: orders
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"fail","synced":true,"awaits":"secret-missing"}'
            crossplane.io/external-name: orders
        spec:
          forProvider:
            autoGeneratePassword: true
            masterPasswordSecretRef:
              key: p
              name: db
              namespace: a
            region: eu-west-1
            tags:
              crossplane-external-name: orders
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: cluster.rds/db
              crossplane-scope: prod
          managementPolicies: []
meta:
  ttl: 5s
requirements:
  resources:
    secret.v1/a/db:
      apiVersion: v1
      kind: Secret
      matchName: db
      namespace: a
results:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "db": the Secret "a/db" is missing, and AWS would not give its value back. Restore the Secret, and the hold ends by itself.
    To have a new value replace the one on AWS, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=db
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
