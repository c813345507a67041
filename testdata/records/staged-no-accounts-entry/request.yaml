# With no entry in accounts, nobody can look for its record.
input:
  scope: prod
  accounts:
  - {providerConfig: other}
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
