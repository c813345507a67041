conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "db": the MR "db" is being deleted, and is held so that it deletes nothing on
    AWS. Wait for the new MR; if that lasts, see the old one''s finalizers.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: '{"by":"outgoing","policies":["*"]}'
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"outgoing","policies":["*"]}'
            crossplane.io/external-name: db-ABC
          name: db
          resourceVersion: "7"
        spec:
          forProvider:
            autoGeneratePassword: true
            passwordSecretRef:
              key: password
              name: db
              namespace: a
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
  ttl: 5s
requirements:
  resources:
    secret.v1/a/db:
      apiVersion: v1
      kind: Secret
      matchName: db
      namespace: a
