# The Composition has just put its label back over the id, and the status has an id but no ARN.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    nat:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: NATGateway
        metadata:
          name: shop-b2c4d
          annotations: {crossplane.io/external-name: egress}
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: natgateway.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: egress
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: natgateway.ec2/nat
        status:
          atProvider:
            tags:
              crossplane-kind: natgateway.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: egress
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: natgateway.ec2/nat
            id: nat-1
desired:
  resources:
    nat:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: NATGateway
        metadata:
          annotations: {crossplane.io/external-name: egress}
        spec:
          forProvider: {region: eu-west-1}
