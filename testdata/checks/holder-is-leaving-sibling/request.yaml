# The cluster has the MR that has left the desired state. It counts as going away, and keeps its resource.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    old:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-b2c4d
          generateName: shop-
          annotations: {crossplane.io/external-name: sg-1}
        spec: {forProvider: {region: eu-west-1}, deletionPolicy: Orphan}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec: {forProvider: {region: eu-west-1}}
