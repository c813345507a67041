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
    task: '{"by":"name"}'
desired:
  resources:
    task:
      ready: READY_FALSE
      resource:
        apiVersion: ecs.aws.upbound.io/v1beta1
        kind: TaskDefinition
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:10
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:10
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: taskdefinition.ecs/task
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
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "task" as "arn:aws:ecs:eu-west-1:111122223333:task-definition/web:10"
    (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
