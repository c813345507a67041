conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "j": the import would change "defaultArguments.--new". The XR's event Held has the details. To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=j
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    j: '{"by":"name","synced":true,"awaits":"differs"}'
desired:
  resources:
    j:
      ready: READY_FALSE
      resource:
        apiVersion: glue.aws.upbound.io/v1beta1
        kind: Job
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name","synced":true,"awaits":"differs"}'
            crossplane.io/external-name: j
        spec:
          forProvider:
            defaultArguments:
              --a: "1"
              --new: "2"
            region: eu-west-1
            tags:
              crossplane-external-name: j
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: job.glue/j
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "j": the import would change "defaultArguments.--new" (its values may be secret). To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=j
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
