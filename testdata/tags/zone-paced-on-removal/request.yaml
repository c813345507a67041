# A zone that is now skipped loses its 16 tags ten at a time.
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
          resourceVersion: '1'
        spec:
          forProvider:
            tags:
              crossplane-kind: zone.route53.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: Z1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: zone.route53/zone
              crossplane-child:routetableassociation.ec2/a00: rtbassoc-0
              crossplane-child:routetableassociation.ec2/a01: rtbassoc-1
              crossplane-child:routetableassociation.ec2/a02: rtbassoc-2
              crossplane-child:routetableassociation.ec2/a03: rtbassoc-3
              crossplane-child:routetableassociation.ec2/a04: rtbassoc-4
              crossplane-child:routetableassociation.ec2/a05: rtbassoc-5
              crossplane-child:routetableassociation.ec2/a06: rtbassoc-6
              crossplane-child:routetableassociation.ec2/a07: rtbassoc-7
              crossplane-child:routetableassociation.ec2/a08: rtbassoc-8
              crossplane-child:routetableassociation.ec2/a09: rtbassoc-9
              crossplane-child:routetableassociation.ec2/a10: rtbassoc-10
              crossplane-child:routetableassociation.ec2/a11: rtbassoc-11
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
              crossplane-child:routetableassociation.ec2/a00: rtbassoc-0
              crossplane-child:routetableassociation.ec2/a01: rtbassoc-1
              crossplane-child:routetableassociation.ec2/a02: rtbassoc-2
              crossplane-child:routetableassociation.ec2/a03: rtbassoc-3
              crossplane-child:routetableassociation.ec2/a04: rtbassoc-4
              crossplane-child:routetableassociation.ec2/a05: rtbassoc-5
              crossplane-child:routetableassociation.ec2/a06: rtbassoc-6
              crossplane-child:routetableassociation.ec2/a07: rtbassoc-7
              crossplane-child:routetableassociation.ec2/a08: rtbassoc-8
              crossplane-child:routetableassociation.ec2/a09: rtbassoc-9
              crossplane-child:routetableassociation.ec2/a10: rtbassoc-10
              crossplane-child:routetableassociation.ec2/a11: rtbassoc-11
desired:
  resources:
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/skip: 'true'}
        spec:
          forProvider: {}
