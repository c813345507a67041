resources:
- arn: arn:aws:ecs:eu-west-1:111122223333:cluster/orders
  tags:
    crossplane-external-name: orders
    crossplane-scope: staging
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: cluster.ecs/ecs
- arn: arn:aws:sqs:eu-west-1:111122223333:orders
  tags: {crossplane-external-name: orders}
