- {apiVersion: example.org/v1, kind: XPlatform, metadata: {name: shop}}
- apiVersion: example.org/v1
  kind: XLevel1
  metadata:
    name: shop-bbbbb
    labels: {crossplane.io/composite: shop}
    annotations: {crossplane.io/composition-resource-name: level1}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XPlatform, name: shop, controller: true}
