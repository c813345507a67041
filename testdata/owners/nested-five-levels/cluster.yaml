- {apiVersion: example.org/v1, kind: XPlatform, metadata: {name: shop}}
- apiVersion: example.org/v1
  kind: XLevel1
  metadata:
    name: shop-bbbbb
    labels: {crossplane.io/composite: shop}
    annotations: {crossplane.io/composition-resource-name: level1}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XPlatform, name: shop, controller: true}
- apiVersion: example.org/v1
  kind: XLevel2
  metadata:
    name: shop-ccccc
    labels: {crossplane.io/composite: shop}
    annotations: {crossplane.io/composition-resource-name: level2}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XLevel1, name: shop-bbbbb, controller: true}
- apiVersion: example.org/v1
  kind: XLevel3
  metadata:
    name: shop-ddddd
    labels: {crossplane.io/composite: shop}
    annotations: {crossplane.io/composition-resource-name: level3}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XLevel2, name: shop-ccccc, controller: true}
- apiVersion: example.org/v1
  kind: XLevel4
  metadata:
    name: shop-fffff
    labels: {crossplane.io/composite: shop}
    annotations: {crossplane.io/composition-resource-name: level4}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XLevel3, name: shop-ddddd, controller: true}
