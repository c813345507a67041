# A match with no namespace tag has only its owner's namespace. That is compared with the claim's (team-a),
# not the MR's (infra): the claim's own VPC is imported, and that of a claim in infra is not.
input:
  scope: prod
  migrateFrom: {}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-x7k2p
        uid: 5f0e7a52-new
        generateName: shop-
        labels:
          crossplane.io/composite: shop-x7k2p
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
desired:
  resources:
    ours:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata: {name: main, namespace: infra}
        spec:
          forProvider: {region: eu-west-1}
    theirs:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata: {name: edge, namespace: infra}
        spec:
          forProvider: {region: eu-west-1}
