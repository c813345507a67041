resources:
- arn: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:9
  tags:
    crossplane-kind: taskdefinition.ecs.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: web
- arn: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:10
  tags:
    crossplane-kind: taskdefinition.ecs.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: web
- arn: arn:aws:ecs:eu-west-1:111122223333:task/prod/1
  tags:
    crossplane-kind: taskdefinition.ecs.aws.upbound.io
    crossplane-name: web
    crossplane-external-name: web
