# Another namespace has the bucket's name.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new, namespace: team-a}
desired:
  resources:
    logs:
      resource:
        apiVersion: s3.aws.m.upbound.io/v1beta1
        kind: Bucket
        metadata: {name: logs}
        spec:
          forProvider: {region: eu-west-1}
