conditions:
- message: '1 resource may not come back after a rebuild. "task": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    task:
      resource:
        apiVersion: ecs.aws.upbound.io/v1beta1
        kind: TaskDefinition
        metadata:
          annotations:
            crossplane.io/external-name: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:10
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:10
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: taskdefinition.ecs/task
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
