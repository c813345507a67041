# A placeholder that looks real is absent only for its own kind. crossplane-contrib/provider-upjet-aws#2233
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    block:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: CapacityBlockReservation
        metadata:
          name: gpus
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: cr-06f69c6d91ca1d710}
        spec:
          forProvider: {region: eu-west-1}
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: main
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: cr-06f69c6d91ca1d710}
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    block:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: CapacityBlockReservation
        metadata: {name: gpus}
        spec:
          forProvider: {region: eu-west-1}
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata: {name: main}
        spec:
          forProvider: {region: eu-west-1}
