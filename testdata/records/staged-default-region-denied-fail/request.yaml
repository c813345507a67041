# Under onNotFound: Fail, an excused denial leaves the resource not found.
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
    key: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: AccessKey}}
