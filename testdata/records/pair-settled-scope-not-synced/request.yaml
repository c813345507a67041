# The records of both ends are on AWS, but the scope is not there yet.
input: {scope: prod}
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
          annotations: {crossplane.io/external-name: pcx-1}
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: vpcpeeringconnection.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: pcx-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
              crossplane-child:vpcpeeringconnection.ec2/peering: pcx-1
              crossplane-child:vpcpeeringconnectionaccepter.ec2/accepter: pcx-1
        status:
          atProvider:
            tags:
              crossplane-kind: vpcpeeringconnection.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: pcx-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
              crossplane-child:vpcpeeringconnection.ec2/peering: pcx-1
              crossplane-child:vpcpeeringconnectionaccepter.ec2/accepter: pcx-1
    accepter:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        metadata:
          name: shop-f5g6h
          annotations: {crossplane.io/external-name: pcx-1}
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            vpcPeeringConnectionIdSelector: {matchControllerRef: true}
            tags:
              crossplane-kind: vpcpeeringconnectionaccepter.ec2.aws.upbound.io
              crossplane-name: shop-f5g6h
              crossplane-external-name: pcx-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnectionaccepter.ec2/accepter
              crossplane-child:vpcpeeringconnection.ec2/peering: pcx-1
              crossplane-child:vpcpeeringconnectionaccepter.ec2/accepter: pcx-1
        status:
          atProvider:
            tags:
              crossplane-kind: vpcpeeringconnection.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: pcx-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
              crossplane-child:vpcpeeringconnection.ec2/peering: pcx-1
              crossplane-child:vpcpeeringconnectionaccepter.ec2/accepter: pcx-1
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
          forProvider:
            region: eu-west-1
            vpcPeeringConnectionIdSelector: {matchControllerRef: true}
