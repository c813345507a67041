- apiVersion: route53.aws.upbound.io/v1beta1
  kind: Zone
  metadata:
    name: shop-x7k2p-zone
    annotations: {crossplane.io/external-name: Z1}
    labels: {crossplane.io/claim-name: shop, crossplane.io/claim-namespace: team-a}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop-x7k2p, controller: true}
