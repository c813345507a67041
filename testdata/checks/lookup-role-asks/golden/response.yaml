conditions:
- message: '4 resources may not come back after a rebuild. "a", "b", "c": no external
    name yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize. "assoc": only its XR''s identity can find it, and that needs
    a scope. Set scope in the Input, or IMPORTER_SCOPE.'
  reason: NoScope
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
          name: a
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/a
    assoc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider:
            region: eu-west-1
    b:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: b
        spec:
          forProvider:
            region: eu-west-1
            tags:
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
          name: c
        spec:
          forProvider:
            region: eu-west-1
            tags:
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
    securitygroup.ec2.aws.m.upbound.io/team-a/a:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: a
      namespace: team-a
    securitygroup.ec2.aws.m.upbound.io/team-a/b:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: b
      namespace: team-a
    securitygroup.ec2.aws.m.upbound.io/team-a/c:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: SecurityGroup
      matchName: c
      namespace: team-a
