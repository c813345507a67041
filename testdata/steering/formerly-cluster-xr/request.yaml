# An operator says that the cluster-scoped XR has become this one.
input:
  scope: prod
  allowOverrides: true
  migrateFrom: {compositeKind: xvpc.example.org}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        namespace: team-a
        annotations: {aws-importer.fn.wellhub.cloud/formerly: 'xvpc.example.org:shop'}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
