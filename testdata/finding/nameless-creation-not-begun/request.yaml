# The nameless match has our scope, owner and key, and the provider has created nothing for this MR.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata: {name: shop-b2c4d, generateName: shop-}
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
