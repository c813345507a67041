# Two functions each have the permission "allow". Both keys are renamed, but only one has former-key.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
    cart2:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/former-key: cart}
        spec:
          forProvider:
            region: eu-west-1
            functionName: cart
    pay2:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        spec:
          forProvider:
            region: eu-west-1
            functionName: pay
