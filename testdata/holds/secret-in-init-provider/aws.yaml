resources:
- arn: arn:aws:rds:eu-west-1:111122223333:db:db-B
  tags:
    crossplane-kind: instance.rds.aws.upbound.io
    crossplane-name: shop-k2c4d
    crossplane-external-name: db-B
    crossplane-scope: prod
    crossplane-owner: xshop.example.org:shop
    crossplane-resource: instance.rds/db
