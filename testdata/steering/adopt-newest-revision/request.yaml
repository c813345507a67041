# The revisions of a task definition are one match.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop}
desired:
  resources:
    task:
      resource:
        apiVersion: ecs.aws.upbound.io/v1beta1
        kind: TaskDefinition
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/adopt: Name=web}
        spec:
          forProvider: {region: eu-west-1}
