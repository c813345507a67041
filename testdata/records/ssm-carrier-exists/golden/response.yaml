conditions:
- message: '1 resource may not come back after a rebuild. "rule": its record is not
    in the status.atProvider of the sibling that carries it yet. Wait; if it lasts,
    the provider''s updates are failing or not allowed: see the Synced condition and
    managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    aws-importer-records-0734e116-1:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          annotations:
            crossplane.io/external-name: crossplane-records-f9e505aa477dbb6552f2
          name: crossplane-records-f9e505aa477dbb6552f2
          resourceVersion: "7"
        spec:
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: eu-west-1
            tags:
              crossplane-child:securitygrouprule.ec2/rule: sgrule-1
              crossplane-external-name: crossplane-records-f9e505aa477dbb6552f2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-0734e116-1
              crossplane-scope: prod
            type: String
          providerConfigRef:
            name: default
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
