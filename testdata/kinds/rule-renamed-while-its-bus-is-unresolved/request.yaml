# The new key must wait for its bus, but the former key's MR would delete the rule at once.
input: {scope: prod}
observed:
  composite: {resource: {apiVersion: example.org/v1, kind: XShop, metadata: {name: shop, uid: u1}}}
  resources:
    old:
      resource:
        apiVersion: cloudwatchevents.aws.upbound.io/v1beta1
        kind: Rule
        metadata: {name: web, annotations: {crossplane.io/external-name: web}}
        spec: {forProvider: {region: eu-west-1, eventBusNameRef: {name: orders}, eventBusName: orders}}
desired:
  resources:
    new:
      resource:
        apiVersion: cloudwatchevents.aws.upbound.io/v1beta1
        kind: Rule
        metadata: {name: web, annotations: {aws-importer.fn.wellhub.cloud/former-key: old}}
        spec: {forProvider: {region: eu-west-1, eventBusNameRef: {name: orders}}}
