resources:
- arn: arn:aws:dynamodb:eu-west-1:111122223333:table/orders
  tags:
    crossplane-kind: table.dynamodb.aws.upbound.io
    crossplane-name: orders
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: table.dynamodb/table
    crossplane-external-name: orders
    crossplane-child:permission.lambda/a: AllowEvents
    crossplane-child:permission.lambda/b: AllowEvents
