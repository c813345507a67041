resources:
- arn: arn:aws:dynamodb:eu-west-1:111122223333:table/old-orders
  tags:
    crossplane-kind: table.dynamodb.aws.upbound.io
    crossplane-name: old-orders
    crossplane-external-name: old-orders
    crossplane-owner: xnetwork.example.org:shop:xplatform.example.org/network
    crossplane-resource: table.dynamodb/table
    crossplane-scope: prod
