conditions:
- message: '3 resources may not come back after a rebuild. "a", "b", "c": no external
    name yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    a:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-a
          name: a
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-a
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/a
    b:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-b
          name: b
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-b
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/b
          providerConfigRef:
            kind: ProviderConfig
            name: own
    c:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-c
          name: c
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-c
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/c
          providerConfigRef:
            kind: ClusterProviderConfig
            name: plain
meta:
  ttl: 0s
requirements:
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
    clusterproviderconfig.aws.m.upbound.io/plain:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: plain
    providerconfig.aws.m.upbound.io/team-a/own:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: own
      namespace: team-a
results:
- message: 'Imported 3 resources: "a" as "sg-a" (by name), "b" as "sg-b" (by name),
    "c" as "sg-c" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
