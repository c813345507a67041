# ARNs of an unknown shape stay in, and agree with the real one on the name.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata: {name: orders}
        spec:
          forProvider: {region: eu-west-1}
