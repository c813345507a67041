resources:
- arn: arn:aws:dynamodb:eu-west-1:111122223333:table/orders
  tags:
    crossplane-kind: table.dynamodb.aws.upbound.io
    crossplane-name: orders
    crossplane-external-name: orders
    crossplane-scope: prod
    crossplane-owner: xbilling.example.org:billing
    crossplane-resource: table.dynamodb/table
