conditions:
- message: '1 resource may not come back after a rebuild. "key": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    key:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        metadata:
          annotations:
            crossplane.io/external-name: key-1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: key-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: key.kms/key
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - Create
          - Update
          - Delete
meta:
  ttl: 0s
results:
- message: 'Imported 1 resource: "key" as "key-1" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
