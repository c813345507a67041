# The requester is imported while the accepter's MR exists with no external name. It is left to accept.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    accepter:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        metadata: {name: shop-f5g6h, generateName: shop-}
        spec:
          forProvider:
            region: eu-west-1
            vpcPeeringConnectionIdSelector: {matchControllerRef: true}
desired:
  resources:
    peering:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnection
        metadata: {name: link}
        spec:
          forProvider: {region: eu-west-1}
    accepter:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        spec:
          forProvider:
            region: eu-west-1
            vpcPeeringConnectionIdSelector: {matchControllerRef: true}
