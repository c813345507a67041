# The new key's pinned name would be applied to the old key's MR, which would then delete that group.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: u1}
  resources:
    old:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: web
          resourceVersion: '7'
          annotations:
            crossplane.io/external-name: sg-0000000a
        spec:
          forProvider: {region: eu-west-1}
        status:
          atProvider: {id: sg-0000000a, arn: 'arn:aws:ec2:eu-west-1:111122223333:security-group/sg-0000000a'}
          conditions:
          - {type: Synced, status: 'True'}
desired:
  resources:
    new:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web, annotations: {crossplane.io/external-name: sg-0000000b}}
        spec:
          forProvider: {region: eu-west-1}
