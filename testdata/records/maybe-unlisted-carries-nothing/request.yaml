# The IP set is recorded as well as tagged, and is no carrier, since AWS may not list it.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    ips:
      resource:
        apiVersion: wafv2.aws.upbound.io/v1beta1
        kind: IPSet
        metadata:
          name: shop-b2c4d
          annotations: {crossplane.io/external-name: id-1}
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: ipset.wafv2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: id-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: ipset.wafv2/ips
        status:
          atProvider:
            arn: arn:aws:wafv2:eu-west-1:111122223333:regional/ipset/main/id-1
            tags:
              crossplane-kind: ipset.wafv2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: id-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: ipset.wafv2/ips
    link:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          name: shop-f5g6h
          annotations: {crossplane.io/external-name: rtbassoc-1}
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    ips:
      resource:
        apiVersion: wafv2.aws.upbound.io/v1beta1
        kind: IPSet
        spec:
          forProvider: {region: eu-west-1}
    link:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider: {region: eu-west-1}
