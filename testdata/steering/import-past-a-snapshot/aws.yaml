resources:
- arn: arn:aws:rds:eu-west-1:111122223333:snapshot:orders
  tags: {crossplane-external-name: db-ABC, crossplane-scope: prod, crossplane-owner: 'xnetwork.example.org:other', crossplane-resource: instance.rds/db}
