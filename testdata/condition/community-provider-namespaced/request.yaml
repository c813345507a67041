# The community provider's namespaced kinds are not handled either.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
desired:
  resources:
    vpc:
      resource: {apiVersion: ec2.aws.m.crossplane.io/v1beta1, kind: VPC}
