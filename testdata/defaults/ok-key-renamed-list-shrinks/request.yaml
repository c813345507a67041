# One address is renamed with former-key, while another with the same spec is dropped.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    ip-b:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: EIP
        metadata:
          name: shop-bbbbb
          generateName: shop-
          resourceVersion: '7'
          annotations:
            crossplane.io/composition-resource-name: ip-b
            crossplane.io/external-name: eipalloc-0b123456
        spec:
          managementPolicies: [Observe, Create, Update, LateInitialize]
          forProvider:
            region: eu-west-1
            domain: vpc
            tags:
              crossplane-kind: eip.ec2.aws.upbound.io
              crossplane-name: shop-bbbbb
              crossplane-external-name: eipalloc-0b123456
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: eip.ec2/ip-b
        status:
          atProvider: {id: eipalloc-0b123456, arn: "arn:aws:ec2:eu-west-1:111122223333:elastic-ip/eipalloc-0b123456"}
    ip-c:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: EIP
        metadata:
          name: shop-ccccc
          generateName: shop-
          resourceVersion: '7'
          annotations:
            crossplane.io/composition-resource-name: ip-c
            crossplane.io/external-name: eipalloc-0c123456
        spec:
          forProvider:
            region: eu-west-1
            domain: vpc
            tags:
              crossplane-kind: eip.ec2.aws.upbound.io
              crossplane-name: shop-ccccc
              crossplane-external-name: eipalloc-0c123456
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: eip.ec2/ip-c
        status:
          atProvider: {id: eipalloc-0c123456, arn: "arn:aws:ec2:eu-west-1:111122223333:elastic-ip/eipalloc-0c123456"}
desired:
  resources:
    nat-ip:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: EIP
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/former-key: ip-b}
        spec:
          forProvider:
            region: eu-west-1
            domain: vpc
