# A tenant names an XR after a live cluster-scoped one, so its MR gets the same name.
input:
  scope: prod
  migrateFrom: {compositeKind: xvpc.example.org}
meta:
  capabilities: [CAPABILITY_REQUIRED_RESOURCES]
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, namespace: team-a}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata: {name: shop-vpc}
        spec:
          forProvider: {region: eu-west-1}
