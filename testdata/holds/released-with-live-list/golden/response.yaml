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
    db: vpcSecurityGroupIds
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/kept: vpcSecurityGroupIds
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
            vpcSecurityGroupIds:
            - sg-1
            - sg-2
            - sg-3
meta:
  ttl: 60s
results:
- message: 'Released 1 resource to the provider: "db".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
