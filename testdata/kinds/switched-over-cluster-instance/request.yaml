# A switchover has renamed the retired instance of a cluster, which keeps its tags. The one whose ARN agrees with them wins.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
desired:
  resources:
    writer:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: ClusterInstance
        spec:
          forProvider:
            region: eu-west-1
