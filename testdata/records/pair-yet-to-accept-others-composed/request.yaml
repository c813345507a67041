# The resourceRefs name a lost VPC and another pair's accepter. Neither shows that this accepter ever accepted.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
      spec:
        resourceRefs:
        - {kind: VPCPeeringConnection, name: shop-b2c4d}
        - {kind: VPCPeeringConnectionAccepter, name: shop-f5g6h}
        - {kind: VPC, name: shop-j7k8l}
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
        status:
          atProvider:
            tags:
              crossplane-kind: vpcpeeringconnection.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: pcx-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
    partner:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        metadata:
          name: shop-f5g6h
          annotations: {crossplane.io/external-name: pcx-9}
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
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
    partner:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        spec:
          forProvider: {region: eu-west-1}
