resources:
- arn: arn:aws:rds:eu-west-1:111122223333:db:shop-7bdc25d1694e-old1
  tags:
    crossplane-kind: clusterinstance.rds.aws.upbound.io
    crossplane-name: shop-7bdc25d1694e
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: clusterinstance.rds/writer
    crossplane-external-name: shop-7bdc25d1694e
- arn: arn:aws:rds:eu-west-1:111122223333:db:shop-7bdc25d1694e
  tags:
    crossplane-kind: clusterinstance.rds.aws.upbound.io
    crossplane-name: shop-7bdc25d1694e
    crossplane-providerconfig: default
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: clusterinstance.rds/writer
    crossplane-external-name: shop-7bdc25d1694e
