# The parent lacks the step, so only its child can say that create is still in place.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-n2c4d
        uid: child
        labels:
          crossplane.io/composite: shop
        ownerReferences:
        - apiVersion: example.org/v1
          kind: XShop
          name: shop
          uid: 5f0e7a52-new
          controller: true
        annotations:
          crossplane.io/composition-resource-name: network
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: vpc-0a1
            crossplane.io/external-create-pending: '2026-01-01T00:00:01Z'
            crossplane.io/external-create-succeeded: '2026-01-01T00:00:02Z'
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags1
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: vpc-0a1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop:xshop.example.org/network
              crossplane-resource: vpc.ec2/vpc
        status:
          atProvider:
            id: vpc-0a1
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1
            tags: *tags1
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
