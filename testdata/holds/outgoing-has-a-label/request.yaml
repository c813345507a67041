# A label is no other resource, so the MR goes as the Composition says.
input: {scope: prod}
observed:
  composite: {resource: {apiVersion: example.org/v1, kind: XShop, metadata: {name: shop, uid: u1}}}
  resources:
    web:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web, resourceVersion: '7', deletionTimestamp: '2000-01-01T00:00:00Z', annotations: {crossplane.io/external-name: sg-0000000a}}
        spec: {forProvider: {region: eu-west-1}}
        status: {atProvider: {id: sg-0000000a}}
desired:
  resources:
    web: {resource: {apiVersion: ec2.aws.upbound.io/v1beta1, kind: SecurityGroup, metadata: {name: web, annotations: {crossplane.io/external-name: frontend}}, spec: {forProvider: {region: eu-west-1}}}}
