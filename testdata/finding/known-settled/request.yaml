# A settled XR: no AWS call, no result, and Recoverable is true.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    rtb:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTable
        metadata:
          name: shop-h5w6p
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: rtb-1}
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: routetable.ec2.aws.upbound.io
              crossplane-name: shop-h5w6p
              crossplane-external-name: rtb-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: routetable.ec2/rtb
              crossplane-scope: prod
              crossplane-replaces: rtb-0
              crossplane-child:routetableassociation.ec2/assoc: rtbassoc-1
              crossplane-child:role.iam/role: deploy
        status:
          atProvider:
            tags:
              crossplane-kind: routetable.ec2.aws.upbound.io
              crossplane-name: shop-h5w6p
              crossplane-external-name: rtb-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: routetable.ec2/rtb
              crossplane-scope: prod
              crossplane-replaces: rtb-0
              crossplane-child:routetableassociation.ec2/assoc: rtbassoc-1
              crossplane-child:role.iam/role: deploy
    assoc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          name: shop-b2c4d
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: rtbassoc-1}
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: rtbassoc-1}}
    route:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Route
        metadata:
          name: shop-c5d6f
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: r-rtb-1}
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: r-rtb-1}}
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: deploy
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: deploy}
        spec:
          forProvider: {}
        status: {atProvider: {id: deploy}}
desired:
  resources:
    rtb:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTable
        spec:
          forProvider: {region: eu-west-1}
    assoc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider: {region: eu-west-1}
    route:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Route
        spec:
          forProvider: {region: eu-west-1}
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata: {name: deploy}
        spec:
          forProvider: {}
