# A stopped instance still exists.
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
    instance:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Instance
        spec: {forProvider: {region: eu-west-1}}
