# All traffic goes to green, and the Composition would send it to blue. The selectors say which block is which.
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
            aws-importer.fn.wellhub.cloud/held: '{"by": "owner"}'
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
                - arnSelector:
                    matchLabels:
                      color: green
                  weight: 0
                  arn: tg-green
            tags:
              crossplane-kind: lblistener.elbv2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/50dc/f2f7
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: lblistener.elbv2/l
          managementPolicies:
          - Observe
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
                  weight: 0
                - arn: tg-green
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
                      color: blue
                  weight: 100
                - arnSelector:
                    matchLabels:
                      color: green
                  weight: 0
