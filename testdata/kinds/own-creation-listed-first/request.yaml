# AWS lists what the provider has just created, while the observed MR is from before the creation began. The resourceVersion keeps the hold from being applied if the creation has begun.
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
    main:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-a83ff51c08f6
              crossplane-providerconfig: default
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/main
        metadata:
          name: shop-a83ff51c08f6
          resourceVersion: '7'
          generateName: shop-
desired:
  resources:
    main:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
