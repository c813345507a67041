# A carrier of another control plane gives no record.
input: {otherScopes: [staging], scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    role: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role}}
