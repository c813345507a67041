# The CRD has no tags, but the provider finds it by its name.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    global:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: GlobalCluster
        metadata:
          name: orders
          annotations: {crossplane.io/external-name: orders}
          resourceVersion: '1'
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: orders}}
desired:
  resources:
    global:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: GlobalCluster
        metadata: {name: orders}
        spec:
          forProvider: {region: eu-west-1}
