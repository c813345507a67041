conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "task": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    task: '{"by":"adopt"}'
desired:
  resources:
    task:
      ready: READY_FALSE
      resource:
        apiVersion: ecs.aws.upbound.io/v1beta1
        kind: TaskDefinition
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/adopt: Name=web
            aws-importer.fn.wellhub.cloud/held: '{"by":"adopt"}'
            crossplane.io/external-name: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:2
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: taskdefinition.ecs/task
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    taskdefinition.ecs.aws.upbound.io/:
      apiVersion: ecs.aws.upbound.io/v1beta1
      kind: TaskDefinition
      matchLabels: {}
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    taskdefinition.ecs.aws.upbound.io/:
      apiVersion: ecs.aws.upbound.io/v1beta1
      kind: TaskDefinition
      matchLabels: {}
results:
- message: 'Imported 1 resource: "task" as "arn:aws:ecs:eu-west-1:111122223333:task-definition/web:2"
    (by adopt).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
