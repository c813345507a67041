# Nothing is known of the child yet.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XPlatform
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    child: {resource: {apiVersion: example.org/v1, kind: XCluster}}
