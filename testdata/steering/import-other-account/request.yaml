# The lookups would go to the wrong account, which allowOverrides would not mend.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/import: vpc=vpc-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
    config:
      resource:
        apiVersion: aws.upbound.io/v1beta1
        kind: ProviderConfig
        metadata: {name: default}
        spec:
          assumeRoleChain:
          - {roleARN: 'arn:aws:iam::444455556666:role/provider'}
