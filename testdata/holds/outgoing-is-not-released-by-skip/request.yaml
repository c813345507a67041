# The Composition began to skip the MR after somebody had deleted it.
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
          deletionTimestamp: '2000-01-01T00:00:00Z'
          annotations:
            crossplane.io/external-name: sg-1
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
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
        metadata: {name: web, annotations: {aws-importer.fn.wellhub.cloud/skip: 'true'}}
        spec:
          forProvider: {region: eu-west-1}
