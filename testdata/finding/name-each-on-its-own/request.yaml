# The cluster is known and needs no lookup; the key beside it is imported. crossplane-contrib/provider-aws#1740
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    cluster:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          name: orders
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: orders}
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    cluster:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Cluster
        metadata: {name: orders}
        spec:
          forProvider: {region: eu-west-1}
    key:
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        metadata: {name: orders-key}
        spec:
          forProvider: {region: eu-west-1}
