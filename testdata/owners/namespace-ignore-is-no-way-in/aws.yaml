resources:
- arn: arn:aws:dynamodb:eu-west-1:111122223333:table/orders
  tags:
    crossplane-kind: table.dynamodb.aws.m.upbound.io
    crossplane-name: orders
    crossplane-external-name: orders
    crossplane-namespace: team-b
