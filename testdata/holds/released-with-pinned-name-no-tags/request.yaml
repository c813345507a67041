# A later run of the step must still take the name for a pinned one, and so add no carrier.
input: {scope: prod, carrier: SSMParameter}
observed:
  composite:
    resource: {apiVersion: example.org/v1, kind: XShop, metadata: {name: shop, uid: u1}}
  resources:
    a:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          name: web
          resourceVersion: '7'
          annotations:
            crossplane.io/external-name: rtbassoc-0000000a
            aws-importer.fn.wellhub.cloud/held: '{"by":"fail"}'
        spec:
          managementPolicies: [Observe]
          forProvider: {region: eu-west-1}
        status:
          atProvider: {id: rtbassoc-0000000a}
          conditions:
          - {type: Synced, status: 'True'}
desired:
  resources:
    a:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata: {name: web, annotations: {crossplane.io/external-name: rtbassoc-0000000a}}
        spec:
          forProvider: {region: eu-west-1}
