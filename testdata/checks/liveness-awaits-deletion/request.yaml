# A key and a secret that await deletion are gone, but can be rescued.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    key:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        spec: {forProvider: {region: eu-west-1}}
    secret:
      resource:
        apiVersion: secretsmanager.aws.upbound.io/v1beta1
        kind: Secret
        spec: {forProvider: {region: eu-west-1}}
