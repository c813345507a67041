# What passes by itself keeps its reason.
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
          - {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, name: shop-b2c4d}
        status:
          conditions:
          - {type: Synced, status: 'True'}
          - {type: Recoverable, status: 'False', reason: Creating}
desired:
  resources:
    child: {resource: {apiVersion: example.org/v1, kind: XCluster}}
