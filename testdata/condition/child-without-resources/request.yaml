# The child has composed nothing, but its condition shows that it is an XR.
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
        spec: {resourceRefs: []}
        status:
          conditions:
          - {type: Synced, status: 'True'}
          - {type: Recoverable, status: 'False', reason: Refused}
desired:
  resources:
    child: {resource: {apiVersion: example.org/v1, kind: XCluster}}
