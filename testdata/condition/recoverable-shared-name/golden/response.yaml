conditions:
- message: '3 resources may not come back after a rebuild. "a": its record is not
    in the status.atProvider of the sibling that carries it yet. Wait; if it lasts,
    the provider''s updates are failing or not allowed: see the Synced condition and
    managementPolicies. "b": a sibling has the same external name, and only one could
    import it. Remove one of them from the Composition. "sg": no external name yet.
    Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: UnstableName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    a:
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
    b:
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
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:securitygrouprule.ec2/a: sgrule-1
              crossplane-child:securitygrouprule.ec2/b: sgrule-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
