- apiVersion: example.org/v1
  kind: XPlatform
  metadata: {name: shop, uid: 77aa-top}
- apiVersion: example.org/v1
  kind: XLevel1
  metadata:
    name: shop-bbbbb
    labels: {crossplane.io/composite: shop}
    annotations: {crossplane.io/composition-resource-name: part-77aa-top}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XPlatform, name: shop, controller: true}
