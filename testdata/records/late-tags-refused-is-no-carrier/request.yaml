# A kind that can't carry records is refused. That says nothing of the access key's record.
input: {scope: prod, onNotFound: Fail}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
desired:
  resources:
    signing:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: CodeSigningConfig
        spec:
          forProvider: {region: eu-west-1}
    key:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: AccessKey
        spec:
          forProvider: {}
