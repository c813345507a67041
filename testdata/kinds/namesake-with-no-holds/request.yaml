# With no holds, nothing can wait for the selector.
input:
  scope: prod
  onImport: Manage
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
        namespace: team-b
desired:
  resources:
    ng:
      resource:
        apiVersion: eks.aws.m.upbound.io/v1beta1
        kind: NodeGroup
        metadata:
          name: workers
        spec:
          forProvider:
            region: eu-west-1
            clusterNameSelector:
              matchControllerRef: true
