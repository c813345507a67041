conditions:
- message: '1 resource may not come back after a rebuild. "topic": the tags that would
    find it are not in status.atProvider yet. Wait; if it lasts, the provider''s updates
    are failing or not allowed: see the Synced condition and managementPolicies.'
  reason: TagsNotSynced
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
            crossplane.io/external-name: key-2
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: key-2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-replaces: key-1
              crossplane-resource: key.kms/key
              crossplane-scope: prod
    topic:
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: Topic
        metadata:
          annotations:
            crossplane.io/external-name: shop-f5g6h
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: shop-f5g6h
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: topic.sns/topic
              crossplane-scope: prod
meta:
  ttl: 60s
results:
- message: '"topic": its forProvider still holds "key-1", which was replaced with
    "key-2". Remove that value from the MR so that its reference is resolved again,
    or set the reference''s policy.resolve: Always.'
  reason: Replaced
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
