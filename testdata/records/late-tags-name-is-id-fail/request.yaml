# It may never have had tags, and the provider finds it by its name, so onNotFound: Fail lets it pass.
input: {scope: prod, onNotFound: Fail}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
desired:
  resources:
    global:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: GlobalCluster
        metadata: {name: orders}
        spec:
          forProvider: {region: eu-west-1}
