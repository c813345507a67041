# No scope is set, and the XR has a resource under one. The subnet is really new.
input: {}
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
    subnet:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Subnet
        spec:
          forProvider:
            region: eu-west-1
