# What another live control plane has under another key is no stray.
input: {otherScopes: [staging], scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
desired:
  resources:
    new:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
