# The former XR's MR lingers, and would keep the role. This XR's policy would make it delete the role.
input: {scope: prod}
observed:
  composite: {resource: {apiVersion: example.org/v1, kind: XShop, metadata: {name: shop, uid: u2}}}
desired:
  resources:
    role: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role, metadata: {name: web}, spec: {forProvider: {}}}}
