# Snapshots and a cluster's second ARN are no matches, unless the MR is a snapshot.
input: {onMissingTag: UseARN}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    cluster:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Cluster
        metadata: {name: orders}
        spec:
          forProvider: {region: eu-west-1}
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata: {name: gone}
        spec:
          forProvider: {region: eu-west-1}
    snapshot:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Snapshot
        metadata: {name: nightly}
        spec:
          forProvider: {region: eu-west-1}
