conditions:
- message: '2 resources may not come back after a rebuild. "key": its record is on
    a sibling in ap-south-1, where a rebuild wouldn''t look before that sibling is
    desired. Add ap-south-1 to regions, or set carrier: SSMParameter (needs provider-aws-ssm).
    "sg": no external name yet. Wait; if it lasts, see the MR''s Synced condition,
    and that its managementPolicies allow LateInitialize.'
  reason: LateCarrier
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    key:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: AccessKey
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider:
            region: ap-south-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
