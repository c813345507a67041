conditions:
- message: '1 resource may not come back after a rebuild. "db": it is being released
    from its hold. Wait; if it lasts, the MR was restored from a backup while it was
    held: remove its managementPolicies and the annotation aws-importer.fn.wellhub.cloud/held.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: ""
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            crossplane.io/external-name: db-ABC
          resourceVersion: "7"
        spec:
          forProvider:
            instanceClass: db.t4g.micro
            region: eu-west-1
            tags:
              crossplane-external-name: db-ABC
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
            vpcSecurityGroupIdSelector:
              matchControllerRef: true
meta:
  ttl: 60s
results:
- message: '"db": the provider can''t find it on AWS, and will create it. If it should
    have existed, check its name, region and ProviderConfig.'
  reason: NotHeld
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
- message: 'Released 1 resource to the provider: "db".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
