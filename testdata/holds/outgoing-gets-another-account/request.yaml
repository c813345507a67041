# The old MR would delete the table of that name in the other account.
input: {scope: prod}
observed:
  composite: {resource: {apiVersion: example.org/v1, kind: XShop, metadata: {name: shop, uid: u1}}}
  resources:
    old: {resource: {apiVersion: dynamodb.aws.upbound.io/v1beta1, kind: Table, metadata: {name: web, annotations: {crossplane.io/external-name: orders}}, spec: {forProvider: {region: eu-west-1}}}}
desired:
  resources:
    new: {resource: {apiVersion: dynamodb.aws.upbound.io/v1beta1, kind: Table, metadata: {name: web, annotations: {crossplane.io/external-name: orders}}, spec: {providerConfigRef: {name: other}, forProvider: {region: eu-west-1}}}}
