# A bucket's name is its id: a new fixed name means a new bucket, while a generated one is found by its owner.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    renamed:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata: {name: logs-v2}
        spec:
          forProvider: {region: eu-west-1}
    generated:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata: {name: data-5f0e7a52-new}
        spec:
          forProvider: {region: eu-west-1}
