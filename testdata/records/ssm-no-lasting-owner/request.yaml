# No rebuild could find the Parameter.
input: {scope: prod, carrier: SSMParameter}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop-x7k2p, uid: 5f0e7a52-new, generateName: shop-}
desired:
  resources:
    role: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role}}
