# A function's variables may hold a password, so no message shows them.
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
    fn:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Function
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: shop-b2c4d
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
          resourceVersion: '7'
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags1
              crossplane-kind: function.lambda.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: shop-b2c4d
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: function.lambda/fn
          managementPolicies:
          - Observe
        status:
          atProvider:
            id: shop-b2c4d
            arn: arn:aws:lambda:eu-west-1:111122223333:function:shop-b2c4d
            tags: *tags1
            environment:
              variables:
                DB: hunter1
          conditions:
          - type: Synced
            status: 'True'
desired:
  resources:
    fn:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Function
        spec:
          forProvider:
            region: eu-west-1
            environment:
              variables:
                DB: hunter2
