# CodeBuild takes keys of 127 characters, so the record whose key has 128 is left off.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    build:
      resource:
        apiVersion: codebuild.aws.upbound.io/v1beta1
        kind: Project
        metadata:
          name: build
          annotations: {crossplane.io/external-name: build}
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: project.codebuild.aws.upbound.io
              crossplane-name: build
              crossplane-external-name: build
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: project.codebuild/build
        status:
          atProvider:
            arn: arn:aws:codebuild:eu-west-1:111122223333:project/build
            tags:
              crossplane-kind: project.codebuild.aws.upbound.io
              crossplane-name: build
              crossplane-external-name: build
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: project.codebuild/build
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          name: shop-b2c4d
          annotations: {crossplane.io/external-name: rtbassoc-1}
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          name: shop-f5g6h
          annotations: {crossplane.io/external-name: rtbassoc-2}
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    build:
      resource:
        apiVersion: codebuild.aws.upbound.io/v1beta1
        kind: Project
        metadata: {name: build}
        spec:
          forProvider: {region: eu-west-1}
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider: {region: eu-west-1}
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider: {region: eu-west-1}
