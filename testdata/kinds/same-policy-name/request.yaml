# Two scaling policies of one name differ only in what they scale. A rebuild imports both.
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
    table:
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          name: orders
        spec:
          forProvider:
            region: eu-west-1
    read:
      resource:
        apiVersion: appautoscaling.aws.upbound.io/v1beta1
        kind: Policy
        spec:
          forProvider:
            region: eu-west-1
            serviceNamespace: dynamodb
            resourceId: table/orders
            scalableDimension: dynamodb:table:ReadCapacityUnits
    write:
      resource:
        apiVersion: appautoscaling.aws.upbound.io/v1beta1
        kind: Policy
        spec:
          forProvider:
            region: eu-west-1
            serviceNamespace: dynamodb
            resourceId: table/orders
            scalableDimension: dynamodb:table:WriteCapacityUnits
