resources:
- arn: arn:aws:rds:eu-west-1:111122223333:cluster:orders
  tags: {crossplane-kind: cluster.rds.aws.upbound.io, crossplane-name: orders}
- arn: arn:aws:rds:eu-west-1:111122223333:cluster:cluster-ABCDEFGHIJKLMNOPQRSTUVWXYZ
  tags: {crossplane-kind: cluster.rds.aws.upbound.io, crossplane-name: orders}
- arn: arn:aws:rds:eu-west-1:111122223333:snapshot:final
  tags:
    crossplane-kind: instance.rds.aws.upbound.io
    crossplane-name: gone
    crossplane-external-name: db-OLD
- arn: arn:aws:rds:eu-west-1:111122223333:snapshot:nightly
  tags:
    crossplane-kind: snapshot.rds.aws.upbound.io
    crossplane-name: nightly
    crossplane-external-name: nightly
