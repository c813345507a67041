conditions:
- message: '1 resource may not come back after a rebuild. "sg": no external name yet.
    Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              team: a
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    securitygroup.ec2.aws.upbound.io/web:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: web
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    securitygroup.ec2.aws.upbound.io/web:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: web
