# The child lacks the step and composes only XRs, whose MRs may be at risk.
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
          - {apiVersion: example.org/v1, kind: XNetwork, name: shop-b2c4d}
        status:
          conditions:
          - {type: Synced, status: 'True'}
desired:
  resources:
    child: {resource: {apiVersion: example.org/v1, kind: XCluster}}
