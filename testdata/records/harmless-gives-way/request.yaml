# The carrier has room for one record. The attachment's gives way to one that a rebuild needs.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    pipeline:
      resource:
        apiVersion: datapipeline.aws.upbound.io/v1beta1
        kind: Pipeline
        metadata:
          name: shop-j7k8l
          annotations: {crossplane.io/external-name: df-1}
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: pipeline.datapipeline.aws.upbound.io
              crossplane-name: shop-j7k8l
              crossplane-external-name: df-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: pipeline.datapipeline/pipeline
              tag0: x
              tag1: x
              crossplane-child:rolepolicyattachment.iam/attach: app-1
        status:
          atProvider:
            tags:
              crossplane-kind: pipeline.datapipeline.aws.upbound.io
              crossplane-name: shop-j7k8l
              crossplane-external-name: df-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: pipeline.datapipeline/pipeline
              tag0: x
              tag1: x
              crossplane-child:rolepolicyattachment.iam/attach: app-1
    attach:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: RolePolicyAttachment
        metadata:
          name: shop-b2c4d
          annotations: {crossplane.io/external-name: app-1}
          generateName: shop-
        spec:
          forProvider: {}
        status: {atProvider: {id: app-1}}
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
    pipeline:
      resource:
        apiVersion: datapipeline.aws.upbound.io/v1beta1
        kind: Pipeline
        spec:
          forProvider:
            region: eu-west-1
            tags: {tag0: x, tag1: x}
    attach:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: RolePolicyAttachment
        spec:
          forProvider: {}
    link:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider: {region: eu-west-1}
