# A task definition is imported by its ARN, and then annotated with its family.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    task:
      resource:
        apiVersion: ecs.aws.upbound.io/v1beta1
        kind: TaskDefinition
        metadata:
          name: shop-b2c4d
          generateName: shop-
          annotations: {crossplane.io/external-name: web}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: taskdefinition.ecs.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: taskdefinition.ecs/task
        status:
          atProvider:
            tags: *tags
desired:
  resources:
    task:
      resource:
        apiVersion: ecs.aws.upbound.io/v1beta1
        kind: TaskDefinition
        spec: {forProvider: {region: eu-west-1}}
