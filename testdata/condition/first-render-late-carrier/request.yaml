# A lasting cause ranks above Creating.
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
    key: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: AccessKey}}
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec: {forProvider: {region: ap-south-1}}
