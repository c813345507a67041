# What is harmless to create again costs no listing.
input: {scope: prod, onNotFound: Fail}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    attachment: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: RolePolicyAttachment}}
