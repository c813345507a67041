# The database comes back, but not its password.
apiVersion: example.org/v1
kind: XApp
metadata: {name: shop, uid: uid-shop}
spec: {compositionRef: {name: app}, resourceRefs: []}
---
apiVersion: rds.aws.upbound.io/v1beta1
kind: Instance
metadata:
  name: orders
  creationTimestamp: "2025-01-01T00:00:00Z"
  annotations: {crossplane.io/composition-resource-name: db, crossplane.io/external-name: db-ABC}
  ownerReferences: [{apiVersion: example.org/v1, kind: XApp, name: shop, uid: uid-shop, controller: true}]
spec:
  forProvider:
    region: eu-west-1
    autoGeneratePassword: true
    passwordSecretRef: {namespace: shop, name: orders-password, key: password}
    tags: {crossplane-scope: prod-eu, crossplane-owner: "xapp.example.org:shop", crossplane-resource: instance.rds/db, crossplane-external-name: db-ABC}
status: {atProvider: {id: db-ABC}}
