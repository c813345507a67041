# The dead match is dropped before the two could be called several.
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
    zone: {resource: {apiVersion: route53.aws.upbound.io/v1beta1, kind: Zone}}
