conditions:
- message: '2 resources may not come back after a rebuild. "role": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize. "rule": tags can''t find it, and no sibling can carry its
    name. For this XR, keep aws-importer.fn.wellhub.cloud/import: "<key>=<external
    name>" in the XR''s manifest (needs allowOverrides). For all, set carrier: SSMParameter
    (needs provider-aws-ssm), or compose it beside a taggable resource that may be
    updated.'
  reason: NoCarrier
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: deploy
        spec:
          forProvider:
            tags:
              crossplane-external-name: deploy
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
meta:
  ttl: 0s
requirements:
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
