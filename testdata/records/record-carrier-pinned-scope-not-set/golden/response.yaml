conditions:
- message: '2 resources may not come back after a rebuild. "rule", "sg": the function
    has refused to go on. The XR''s Synced condition says why, and the way out.'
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
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
meta:
  ttl: 0s
results:
- message: 'Refused 2 resources, so nothing was applied. "rule": its name may be recorded
    on a sibling that was refused. Mend that refusal first. "sg": its match has the
    scope "prod", and this control plane has none. If this is that control plane,
    set scope: "prod" in the Input, or IMPORTER_SCOPE. If not, set a scope of its
    own, and add "prod" to otherScopes.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
