# The top XR's keys say nothing of its child's.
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
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
