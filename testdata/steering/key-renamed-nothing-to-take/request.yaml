# Each stray is spoken for: by a sibling's name, by a sibling's id, by the ignore list, by another namespace or owner,
# or as a copy. None is cause for a refusal.
input:
  scope: prod
  migrateFrom: {compositeKind: xshop.example.org}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: uid-1
        namespace: team-a
        annotations: {aws-importer.fn.wellhub.cloud/ignore: vpc-3}
desired:
  resources:
    new:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
    named:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata: {name: main}
        spec:
          forProvider: {region: eu-west-1}
    pinned:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations: {crossplane.io/external-name: vpc-2}
        spec:
          forProvider: {region: eu-west-1}
