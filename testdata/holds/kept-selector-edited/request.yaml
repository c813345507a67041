# The Composition now selects green. Inside a list the provider would resolve that anew, so the kept value goes.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    l:
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LBListener
        metadata:
          resourceVersion: '7'
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/50dc/f2f7
            aws-importer.fn.wellhub.cloud/kept: defaultAction.forward.targetGroup.arn
        spec:
          forProvider:
            region: eu-west-1
            port: 443
            defaultAction:
            - type: forward
              forward:
              - targetGroup:
                - arnSelector:
                    matchLabels:
                      color: blue
                  weight: 100
                  arn: tg-blue
            tags:
              crossplane-kind: lblistener.elbv2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/50dc/f2f7
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: lblistener.elbv2/l
        status:
          conditions:
          - type: Synced
            status: 'True'
          atProvider:
            id: arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/50dc/f2f7
            tags:
              crossplane-kind: lblistener.elbv2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/50dc/f2f7
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: lblistener.elbv2/l
            port: 443
            defaultAction:
            - type: forward
              forward:
              - targetGroup:
                - arn: tg-blue
                  weight: 100
desired:
  resources:
    l:
      resource:
        apiVersion: elbv2.aws.upbound.io/v1beta1
        kind: LBListener
        spec:
          forProvider:
            region: eu-west-1
            port: 443
            defaultAction:
            - type: forward
              forward:
              - targetGroup:
                - arnSelector:
                    matchLabels:
                      color: green
                  weight: 100
