# The Parameter is in the role's API scope, and is kept by its managementPolicies.
input: {scope: prod, carrier: SSMParameter}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new, namespace: team-a}
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.m.upbound.io/v1beta1
        kind: Role
        spec:
          providerConfigRef: {kind: ProviderConfig, name: own}
          managementPolicies: [Observe, Create, Update, LateInitialize]
