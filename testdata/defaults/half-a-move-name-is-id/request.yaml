# The XR store has become shop, and its bucket is named after the XR. An empty shop-data would take the place of store-data.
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
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: main
        spec:
          forProvider:
            region: eu-west-1
    b:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          name: shop-data
        spec:
          forProvider:
            region: eu-west-1
