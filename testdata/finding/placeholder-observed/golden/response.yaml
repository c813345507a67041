conditions:
- message: '1 resource may not come back after a rebuild. "rule": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupIngressRule
        metadata:
          annotations:
            crossplane.io/external-name: sgr-1
          name: https
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sgr-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroupingressrule.ec2/rule
meta:
  ttl: 0s
results:
- message: 'Imported 1 resource: "rule" as "sgr-1" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
