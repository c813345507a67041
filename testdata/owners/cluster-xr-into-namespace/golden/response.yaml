conditions:
- message: '1 resource may not come back after a rebuild. "key": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    key:
      ready: READY_FALSE
      resource:
        apiVersion: kms.aws.m.upbound.io/v1beta1
        kind: Key
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-namespace: team-a
              crossplane-owner: vault.example.org:team-a/shop
              crossplane-resource: key.kms/key
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "key": arn:aws:kms:eu-west-1:111122223333:key/key-1 belongs to the cluster-scoped XR "xvault.example.org:shop", which had no claim to tie it to this namespace. If it is only a namesake, list the ARN in the XR's annotation aws-importer.fn.wellhub.cloud/ignore.
    If that XR has become this one (needs allowOverrides), run: kubectl annotate vault.example.org shop -n team-a --overwrite aws-importer.fn.wellhub.cloud/formerly=xvault.example.org:shop
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
