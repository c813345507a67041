# Another XR of the claim has a permission with this statement id. Each selects its own XR's function, so that MR is no holder.
meta:
  capabilities:
  - CAPABILITY_REQUIRED_RESOURCES
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop-n3wxr
        uid: 5f0e7a52-new
        generateName: shop-
        labels:
          crossplane.io/composite: shop-n3wxr
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
desired:
  resources:
    table:
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          name: orders
        spec:
          forProvider:
            region: eu-west-1
    a:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Permission
        spec:
          forProvider:
            region: eu-west-1
            statementId: AllowEvents
            functionNameSelector:
              matchControllerRef: true
