# A task definition is imported by its newest revision's ARN, not by the family in its tag.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    task:
      resource:
        apiVersion: ecs.aws.upbound.io/v1beta1
        kind: TaskDefinition
        metadata: {name: web}
        spec:
          forProvider: {region: eu-west-1}
