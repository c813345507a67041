# Nothing links the two, so the requester is neither imported nor new.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
desired:
  resources:
    peering:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnection
        spec:
          forProvider: {region: eu-west-1}
    accepter:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        spec:
          forProvider: {region: eu-west-1}
