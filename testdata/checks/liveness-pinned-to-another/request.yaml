# A dead match is no reason to doubt the Composition's id.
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
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {annotations: {crossplane.io/external-name: sg-2}}
        spec: {forProvider: {region: eu-west-1}}
