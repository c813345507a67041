conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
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
            crossplane.io/external-name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: web
              crossplane-owner: xnetwork.example.org:shop
              crossplane-replaces: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:1
              crossplane-resource: taskdefinition.ecs/task
              crossplane-scope: prod
meta:
  ttl: 60s
