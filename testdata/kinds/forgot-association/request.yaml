# An association was created, but its external name was not saved, and every new attempt fails.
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
    link:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider:
            region: eu-west-1
            subnetId: subnet-1
            routeTableId: rtb-1
        metadata:
          name: shop-a83ff51c08f6
          resourceVersion: '7'
          generateName: shop-
          annotations:
            crossplane.io/external-create-pending: '2026-01-01T00:00:10Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:11Z'
            crossplane.io/external-create-failed: '2026-01-01T00:30:00Z'
desired:
  resources:
    link:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider:
            region: eu-west-1
            subnetId: subnet-1
            routeTableId: rtb-1
