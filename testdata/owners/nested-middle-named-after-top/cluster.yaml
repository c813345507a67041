- apiVersion: example.org/v1
  kind: XPlatform
  metadata:
    name: shop-x7k2p
    labels: {crossplane.io/claim-name: shop, crossplane.io/claim-namespace: team-a}
- apiVersion: example.org/v1
  kind: XCluster
  metadata:
    name: shop-x7k2p
    labels:
      crossplane.io/composite: shop-x7k2p
      crossplane.io/claim-name: shop
      crossplane.io/claim-namespace: team-a
    annotations: {crossplane.io/composition-resource-name: cluster}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XPlatform, name: shop-x7k2p, controller: true}
