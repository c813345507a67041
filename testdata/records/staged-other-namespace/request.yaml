# A carrier in another namespace gives no record.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new, namespace: team-a}
desired:
  resources:
    role: {resource: {apiVersion: iam.aws.m.upbound.io/v1beta1, kind: Role}}
