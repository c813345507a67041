# The former XR's MR is not terminating yet, but may be by the time of the apply.
input: {scope: prod}
observed:
  composite: {resource: {apiVersion: example.org/v1, kind: XShop, metadata: {name: shop, uid: u1}}}
desired:
  resources:
    role: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role, metadata: {name: web}, spec: {forProvider: {}}}}
