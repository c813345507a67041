resources:
- arn: arn:aws:dynamodb:eu-west-1:111122223333:table/st
  tags:
    crossplane-kind: table.dynamodb.aws.upbound.io
    crossplane-name: st
    crossplane-providerconfig: default
    crossplane-scope: staging
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: table.dynamodb/t
    crossplane-external-name: st
    crossplane-child:rolepolicy.iam/p: shop-access
