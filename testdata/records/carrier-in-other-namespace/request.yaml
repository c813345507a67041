# A cluster-scoped XR has the role in one namespace, and its later carrier in another.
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
    role:
      resource: {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: Role, metadata: {namespace: apps}}
