# A match by name has records of a cluster-scoped XR, which the import would wipe.
input:
  scope: prod
  migrateFrom: {compositeKind: xshop.example.org}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1, namespace: team-a}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata: {name: main}
        spec:
          forProvider: {region: eu-west-1}
