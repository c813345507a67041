# accounts has an entry for its ProviderConfig.
input:
  scope: prod
  accounts:
  - providerConfig: other
    assumeRoleChain:
    - {roleARN: 'arn:aws:iam::444455556666:role/importer'}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-e4237d147715
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-e4237d147715
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          providerConfigRef: {name: other}
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:444455556666:vpc/vpc-1
            tags: *tags
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
          providerConfigRef: {name: other}
