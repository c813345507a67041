- apiVersion: iam.aws.upbound.io/v1beta1
  kind: Role
  metadata:
    name: shop-r4n7k
    generateName: shop-
    annotations: {crossplane.io/external-name: shop-r4n7k}
    labels: {crossplane.io/composite: shop}
    deletionTimestamp: '2026-01-02T00:00:00Z'
