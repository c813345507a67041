resources:
- arn: arn:aws:ecs:eu-west-1:111122223333:task-definition/web:1
  tags:
    crossplane-kind: taskdefinition.ecs.aws.upbound.io
    crossplane-name: shop-x7k2p-b2c4d
    crossplane-external-name: web
    crossplane-scope: prod
    crossplane-owner: xnetwork.example.org:team-a/shop
    crossplane-resource: taskdefinition.ecs/task
