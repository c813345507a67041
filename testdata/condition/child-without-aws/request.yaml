# The child has nothing on AWS.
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
        spec:
          resourceRefs:
          - {apiVersion: v1, kind: ConfigMap, name: settings}
        status:
          conditions:
          - {type: Synced, status: 'True'}
desired:
  resources:
    child: {resource: {apiVersion: example.org/v1, kind: XCluster}}
