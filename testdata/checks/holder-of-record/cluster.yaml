- apiVersion: iam.aws.upbound.io/v1beta1
  kind: Role
  metadata:
    name: shop-r4n7k
    annotations: {crossplane.io/external-name: shop-r4n7k}
    labels: {crossplane.io/claim-name: shop, crossplane.io/claim-namespace: team-a}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop-x7k2p, controller: true}
