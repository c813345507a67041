# Another scope has a record of this policy's name, which shows no role. The MR is held until the provider has looked.
input:
  scope: prod
  otherScopes:
  - staging
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
desired:
  resources:
    t:
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          name: pr
        spec:
          forProvider:
            region: eu-west-1
    p:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: RolePolicy
        metadata:
          name: shop-access
        spec:
          forProvider:
            role: ci
