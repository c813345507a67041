# The accepter names its requester, and wrote the tags last. Both come back, even under onNotFound: Fail.
input: {scope: prod, onNotFound: Fail}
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
            vpcPeeringConnectionIdRef: {name: link}
