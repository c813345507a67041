conditions:
- message: '1 resource may not come back after a rebuild. "new": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    new:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/adopt: Name=x
            aws-importer.fn.wellhub.cloud/former-key: old
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: web
        spec:
          deletionPolicy: Orphan
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "new": no tag or record leads to "rtbassoc-1", and its former MR "web" must be gone before a new one can have that name. To keep the resource, annotate the XR with aws-importer.fn.wellhub.cloud/import: "<key>=<external name>" (needs allowOverrides). Or give it another metadata.name in the Composition.
    To import it (needs allowOverrides), run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/import=new=rtbassoc-1
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
