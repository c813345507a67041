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
        kind: SecurityGroupIngressRule
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: https
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroupingressrule.ec2/rule
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "rule": arn:aws:ec2:eu-west-1:111122223333:security-group-rule/sgr-1
    matches but has no usable tag crossplane-external-name. If it is this resource,
    add that tag with its external name, or annotate the XR with aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" (needs allowOverrides); for all XRs, set onMissingTag:
    UseARN. If not, list it in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
