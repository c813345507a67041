# The requester is pinned and wrote last.
input: {scope: prod, onNotFound: Fail}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    peering:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnection
        metadata:
          name: shop-b2c4d
          annotations: {crossplane.io/external-name: pcx-0a1b2c3d}
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: vpcpeeringconnection.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: pcx-0a1b2c3d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
        status:
          atProvider:
            tags:
              crossplane-kind: vpcpeeringconnection.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: pcx-0a1b2c3d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
    accepter:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        metadata:
          name: shop-f5g6h
          annotations: {crossplane.io/external-name: pcx-0a1b2c3d}
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            vpcPeeringConnectionIdSelector: {matchControllerRef: true}
            tags:
              crossplane-kind: vpcpeeringconnectionaccepter.ec2.aws.upbound.io
              crossplane-name: shop-f5g6h
              crossplane-external-name: pcx-0a1b2c3d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnectionaccepter.ec2/accepter
        status:
          atProvider:
            tags:
              crossplane-kind: vpcpeeringconnection.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: pcx-0a1b2c3d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
desired:
  resources:
    peering:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnection
        metadata:
          annotations: {crossplane.io/external-name: pcx-0a1b2c3d}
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
