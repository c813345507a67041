# The provider would create a VPC under a label, so a twin stops it as it stops a nameless one.
input:
  scope: prdo
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: main
        spec:
          forProvider:
            region: eu-west-1
