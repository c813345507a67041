# A lone role gets a Parameter, which has the filters' tags and is deleted with the role.
input:
  scope: prod
  carrier: SSMParameter
  tagFilters:
  - {key: team, value: blue}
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
