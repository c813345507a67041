# The key of a held MR is renamed. The hold left out its list selector, which must not make it look like another resource.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    old:
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LB
        metadata:
          name: shop-b2c4d
          generateName: shop-
          resourceVersion: '7'
          annotations:
            crossplane.io/composition-resource-name: old
            crossplane.io/external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/shop/0a1
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","awaits":"differs"}'
        spec:
          managementPolicies: [Observe]
          forProvider:
            region: eu-west-1
            internal: true
            tags:
              crossplane-kind: lb.elbv2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/shop/0a1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: lb.elbv2/old
        status:
          atProvider: {id: "arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/shop/0a1", arn: "arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/shop/0a1"}
desired:
  resources:
    front:
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LB
        spec:
          forProvider:
            region: eu-west-1
            internal: true
            subnetSelector: {matchControllerRef: true}
