# Second call: the last role, the web identity's role, or else the base credentials give the account.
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
meta:
  capabilities: [CAPABILITY_CAPABILITIES, CAPABILITY_REQUIRED_RESOURCES]
requiredResources:
  clusterproviderconfig.aws.m.upbound.io/default:
    items:
    - resource:
        apiVersion: aws.m.upbound.io/v1beta1
        kind: ClusterProviderConfig
        metadata: {name: default}
        spec:
          assumeRoleChain:
          - {roleARN: 'arn:aws:iam::999900001111:role/hub'}
          - {roleARN: 'arn:aws:iam::444455556666:role/admin'}
  providerconfig.aws.m.upbound.io/team-a/own:
    items:
    - resource:
        apiVersion: aws.m.upbound.io/v1beta1
        kind: ProviderConfig
        metadata: {name: own}
        spec:
          credentials:
            source: WebIdentity
            webIdentity: {roleARN: 'arn:aws:iam::777788889999:role/admin'}
  clusterproviderconfig.aws.m.upbound.io/plain:
    items:
    - resource:
        apiVersion: aws.m.upbound.io/v1beta1
        kind: ClusterProviderConfig
        metadata: {name: plain}
        spec:
          credentials: {source: IRSA}
