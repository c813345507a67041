resources:
- arn: arn:aws:rds:eu-west-1:111122223333:db:orders
  tags:
    crossplane-kind: instance.rds.aws.upbound.io
    crossplane-name: orders
    crossplane-external-name: db-ABC
- arn: arn:aws:rds:eu-west-1:111122223333:novelty:orders
  tags:
    crossplane-kind: instance.rds.aws.upbound.io
    crossplane-name: orders
    crossplane-external-name: db-ABC
