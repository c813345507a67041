# Creation has begun, but the nameless match was made for an MR of another name.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-f5g6h
          annotations:
            crossplane.io/external-create-pending: '2026-01-01T00:00:00Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:05Z'
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
