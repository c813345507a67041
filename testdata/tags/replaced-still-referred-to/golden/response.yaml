conditions:
- message: '1 resource may not come back after a rebuild. "ingress": the tags that
    would find it are not in status.atProvider yet. Wait; if it lasts, the provider''s
    updates are failing or not allowed: see the Synced condition and managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    ingress:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupIngressRule
        metadata:
          annotations:
            crossplane.io/external-name: sgr-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sgr-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroupingressrule.ec2/ingress
              crossplane-scope: prod
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-2
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-replaces: sg-1
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
meta:
  ttl: 60s
results:
- message: '"ingress": its forProvider still holds "sg-1", which was replaced with
    "sg-2". Remove that value from the MR so that its reference is resolved again,
    or set the reference''s policy.resolve: Always.'
  reason: Replaced
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
