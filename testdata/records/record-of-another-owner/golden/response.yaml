conditions:
- message: '1 resource may not come back after a rebuild. "rule": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    rule:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
    sg:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: sg-1
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "rule": it would be new, but a sibling's name matches a resource of the owner "xnetwork.example.org:other", which also has sgrule-1 under this key. If that is another XR, list what it has under this key in the XR's annotation aws-importer.fn.wellhub.cloud/ignore.
    If that XR has become this one (needs allowOverrides), run: kubectl annotate xnetwork.example.org shop --overwrite aws-importer.fn.wellhub.cloud/formerly=xnetwork.example.org:other
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
