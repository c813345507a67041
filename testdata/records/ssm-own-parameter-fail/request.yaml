# The Composition's own Parameter doesn't pass onNotFound: Fail.
input: {scope: prod, carrier: SSMParameter, onNotFound: Fail}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    param:
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        spec: {forProvider: {region: eu-west-1}}
