resources:
- arn: arn:aws:dynamodb:eu-west-1:111122223333:table/orders
  tags:
    crossplane-external-name: orders
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: table.dynamodb/table
