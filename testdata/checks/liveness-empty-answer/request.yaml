# An empty 200 is neither "gone" nor "alive", so the import waits for a retry.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec: {forProvider: {region: eu-west-1}}
