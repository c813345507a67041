conditions:
- message: '1 resource may not come back after a rebuild. "rule": tags can''t find
    it, and no sibling can carry its name. For this XR, keep aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" in the XR''s manifest (needs allowOverrides). For all,
    set carrier: SSMParameter (needs provider-aws-ssm), or compose it beside a taggable
    resource that may be updated.'
  reason: NoCarrier
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          annotations:
            crossplane.io/external-name: sgrule-1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 60s
