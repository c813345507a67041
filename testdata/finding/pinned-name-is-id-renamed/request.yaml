# A bucket's id is the Composition's to choose, so another id on AWS is no sign of a label.
input: {scope: prod, onNotFound: Fail}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
desired:
  resources:
    bucket:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations: {crossplane.io/external-name: orders-v2}
        spec:
          forProvider: {region: eu-west-1}
