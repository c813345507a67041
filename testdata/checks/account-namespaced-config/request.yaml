# The ProviderConfig is in the XR's namespace, and has a web identity.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new, namespace: team-a}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
          providerConfigRef: {kind: ProviderConfig, name: own}
