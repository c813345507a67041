# With no MRs of its own, it needs no owner and asks for no ancestors.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-ccccc
        labels: {crossplane.io/composite: shop}
        annotations: {crossplane.io/composition-resource-name: network}
        ownerReferences:
        - {apiVersion: example.org/v1, kind: XLevel1, name: shop-bbbbb, controller: true}
desired:
  resources:
    settings: {resource: {apiVersion: v1, kind: ConfigMap}}
