conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "fn": the import would change "environment.variables". The XR's event Held has the details. To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=fn
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    fn: '{"by":"owner","synced":true,"awaits":"differs"}'
desired:
  resources:
    fn:
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: Function
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","synced":true,"awaits":"differs"}'
            crossplane.io/external-name: shop-b2c4d
        spec:
          forProvider:
            environment:
              variables:
                DB: hunter2
            region: eu-west-1
            tags:
              crossplane-external-name: shop-b2c4d
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: function.lambda/fn
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "fn": the import would change "environment.variables" (its values may be secret). To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=fn
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
