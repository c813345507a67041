- apiVersion: rds.aws.upbound.io/v1beta1
  kind: Instance
  metadata:
    name: legacy-orders
    annotations: {crossplane.io/external-name: db-ORDERS0000000000000000000A}
  spec:
    forProvider: {region: eu-west-1}
  status:
    atProvider: {arn: "arn:aws:rds:eu-west-1:111122223333:db:orders"}
