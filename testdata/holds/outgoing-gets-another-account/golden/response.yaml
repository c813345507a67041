conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "new": the MR "web" is being deleted, and is held so that it deletes nothing on
    AWS. Wait for the new MR; if that lasts, see the old one''s finalizers.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    new: '{"by":"outgoing"}'
desired:
  resources:
    new:
      ready: READY_FALSE
      resource:
        apiVersion: dynamodb.aws.upbound.io/v1beta1
        kind: Table
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"outgoing"}'
            crossplane.io/external-name: orders
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: orders
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: table.dynamodb/new
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
          providerConfigRef:
            name: other
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/other:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: other
  resources:
    providerconfig.aws.upbound.io/other:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: other
results:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "new": the MR "web" is being deleted, and is held so that it deletes nothing on
    AWS, so its former resource "orders" may stay too. If that resource is no longer
    needed, delete it by hand.'
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
