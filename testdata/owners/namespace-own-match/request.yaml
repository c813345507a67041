# team-a and team-b use the same name. The XR's namespace decides, whatever the desired state says.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new, namespace: team-a}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: db, namespace: team-b}
        spec:
          forProvider: {region: eu-west-1}
