# The CRD has no tags, and no sibling can carry a record.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
  resources:
    signing:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: CodeSigningConfig
        metadata:
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1
          generateName: shop-
          resourceVersion: '1'
        spec:
          forProvider: {region: eu-west-1}
        status:
          atProvider: {arn: 'arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1'}
desired:
  resources:
    signing:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: CodeSigningConfig
        spec:
          forProvider: {region: eu-west-1}
