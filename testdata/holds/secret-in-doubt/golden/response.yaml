conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "db": nothing has shown yet whether it is new or exists on AWS. See the XR''s
    event NotImported.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: '{"by":"doubt"}'
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            autoGeneratePassword: false
            instanceClass: db.t4g.micro
            passwordSecretRef:
              key: password
              name: db
              namespace: team-a
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Did not import 1 resource. "db": it has no region yet, so it was not looked
    up. Set spec.forProvider.region.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
