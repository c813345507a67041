# The community provider calls a queue by its name, and upjet by its URL.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    jobs:
      resource:
        apiVersion: sqs.aws.crossplane.io/v1alpha1
        kind: Queue
        metadata:
          name: shop-x7k2p
          generateName: shop-
          resourceVersion: '7'
          annotations:
            crossplane.io/external-name: jobs
        spec:
          deletionPolicy: Orphan
          forProvider:
            region: eu-west-1
desired:
  resources:
    jobs:
      resource:
        apiVersion: sqs.aws.upbound.io/v1beta1
        kind: Queue
        spec:
          forProvider:
            region: eu-west-1
