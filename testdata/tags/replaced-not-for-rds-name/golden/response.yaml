conditions:
- message: '1 resource may not come back after a rebuild. "db": the tags that would
    find it are not in status.atProvider yet. Wait; if it lasts, the provider''s updates
    are failing or not allowed: see the Synced condition and managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            crossplane.io/external-name: db-ABC
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: db-ABC
              crossplane-owner: xnetwork.example.org:shop
              crossplane-replaces: orders
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
meta:
  ttl: 60s
