# An object of the XR's API group that has conditions and composes nothing is not waited for.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XPlatform
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    child:
      resource:
        apiVersion: example.org/v1
        kind: XCluster
        status:
          conditions:
          - {type: Ready, status: 'True'}
desired:
  resources:
    child: {resource: {apiVersion: example.org/v1, kind: XCluster}}
