# An MR that only observes has the same external name as its sibling. Both records bring it back.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    link:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          name: shop-b2c4d
          annotations: {crossplane.io/external-name: rtbassoc-1}
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: rtbassoc-1}}
    view:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          name: shop-f5g6h
          annotations: {crossplane.io/external-name: rtbassoc-1}
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: rtbassoc-1}}
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-j7k8l
          annotations: {crossplane.io/external-name: vpc-1}
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-j7k8l
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-child:routetableassociation.ec2/link: rtbassoc-1
              crossplane-child:routetableassociation.ec2/view: rtbassoc-1
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-j7k8l
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-child:routetableassociation.ec2/link: rtbassoc-1
              crossplane-child:routetableassociation.ec2/view: rtbassoc-1
desired:
  resources:
    link:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider: {region: eu-west-1}
    view:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          managementPolicies: [Observe]
          forProvider: {region: eu-west-1}
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
