resources:
- arn: arn:aws:dynamodb:eu-west-1:111122223333:table/orders
  tags:
    crossplane-kind: table.dynamodb.aws.upbound.io
    crossplane-name: orders
