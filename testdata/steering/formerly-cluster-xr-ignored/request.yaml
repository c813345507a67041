# The cluster-scoped XR's VPC is on the ignore list, so this XR gets its own.
input:
  scope: prod
  migrateFrom: {compositeKind: xvpc.example.org}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        namespace: team-a
        annotations: {aws-importer.fn.wellhub.cloud/ignore: vpc-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
