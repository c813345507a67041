# The ProviderConfigs are asked for, and each leads to its own account.
input: {lookupRole: importer}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new, namespace: team-a}
desired:
  resources:
    a:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: a}
        spec:
          forProvider: {region: eu-west-1}
    b:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: b}
        spec:
          forProvider: {region: eu-west-1}
          providerConfigRef: {kind: ProviderConfig, name: own}
    c:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: c}
        spec:
          forProvider: {region: eu-west-1}
          providerConfigRef: {kind: ClusterProviderConfig, name: plain}
    assoc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider: {region: eu-west-1}
meta:
  capabilities: [CAPABILITY_CAPABILITIES, CAPABILITY_REQUIRED_RESOURCES]
