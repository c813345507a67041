conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "db": the import would change "instanceClass". The XR's event Held has the details. To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=db
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: '{"by":"owner","synced":true,"awaits":"differs"}'
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","synced":true,"awaits":"differs"}'
            crossplane.io/external-name: db-ABC
        spec:
          forProvider:
            instanceClass: db.t4g.micro
            region: eu-west-1
            tags:
              crossplane-external-name: db-ABC
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "db": the import would change "instanceClass" (AWS has "db.m7g.large", and the Composition wants "db.t4g.micro"). To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=db
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
