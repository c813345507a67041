# compositeKind tries the claim's former owner, records included.
input:
  scope: prod
  migrateFrom: {compositeKind: xnetwork.example.org}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: Network
      metadata: {name: shop, uid: 5f0e7a52-new, namespace: team-a}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider: {region: eu-west-1}
    rule:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider: {region: eu-west-1}
