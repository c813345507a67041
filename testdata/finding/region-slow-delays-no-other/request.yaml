# One region stalls, which only warns for an MR that exists; the other is still searched by name and by owner.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    far:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: far
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
        spec:
          forProvider: {region: ap-south-1}
desired:
  resources:
    far:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: far}
        spec:
          forProvider: {region: ap-south-1}
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata: {name: main}
        spec:
          forProvider: {region: eu-west-1}
