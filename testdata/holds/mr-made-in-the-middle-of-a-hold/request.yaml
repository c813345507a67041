# The held MR went during a reconcile, and the apply made this one. Its provider has saved no live values.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: u1}
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: web
          resourceVersion: '7'
          uid: second
          annotations:
            crossplane.io/external-name: sg-1
            aws-importer.fn.wellhub.cloud/held: '{"by":"name","uid":"first"}'
        spec:
          managementPolicies: [Observe]
          forProvider: {region: eu-west-1}
        status:
          atProvider: {id: sg-1, arn: 'arn:aws:ec2:eu-west-1:111122223333:security-group/sg-1'}
          conditions:
          - {type: Synced, status: 'True'}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web}
        spec:
          forProvider: {region: eu-west-1}
