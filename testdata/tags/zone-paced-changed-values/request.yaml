# The user's nine changed values count as new tags, so only one of two records fits.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          name: shop-b2c4d
          annotations: {crossplane.io/external-name: Z1}
          generateName: shop-
        spec:
          forProvider:
            tags:
              crossplane-kind: zone.route53.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: Z1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: zone.route53/zone
              tag0: x
              tag1: x
              tag2: x
              tag3: x
              tag4: x
              tag5: x
              tag6: x
              tag7: x
              tag8: x
              crossplane-providerconfig: default
        status:
          atProvider:
            arn: arn:aws:route53:::hostedzone/Z1
            tags:
              crossplane-kind: zone.route53.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: Z1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: zone.route53/zone
              tag0: x
              tag1: x
              tag2: x
              tag3: x
              tag4: x
              tag5: x
              tag6: x
              tag7: x
              tag8: x
              crossplane-providerconfig: default
    a:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          name: shop-f5g6h
          annotations: {crossplane.io/external-name: rtbassoc-1}
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
    b:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          name: shop-j7k8l
          annotations: {crossplane.io/external-name: rtbassoc-2}
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        spec:
          forProvider:
            tags:
              tag0: new
              tag1: new
              tag2: new
              tag3: new
              tag4: new
              tag5: new
              tag6: new
              tag7: new
              tag8: new
    a:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider: {region: eu-west-1}
    b:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider: {region: eu-west-1}
