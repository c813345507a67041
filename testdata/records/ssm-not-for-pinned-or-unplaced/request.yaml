# The role's name is in the Composition, and the rule has no region yet.
input: {scope: prod, carrier: SSMParameter}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata: {annotations: {crossplane.io/external-name: deploy}}
    rule: {resource: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: SecurityGroupRule}}
