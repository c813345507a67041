# If the MR goes during this reconcile, the guard knows the stale apply by its version.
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
          annotations:
            crossplane.io/external-name: sg-1
        spec:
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
        metadata: {name: web, annotations: {crossplane.io/external-name: sg-1}}
        spec:
          forProvider: {region: eu-west-1}
