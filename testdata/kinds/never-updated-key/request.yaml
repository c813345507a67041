# A key whose MR may not update has only the tags of its creation. Its ARN gives its name.
input:
  scope: prod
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
    key:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        spec:
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
          - Create
          - LateInitialize
