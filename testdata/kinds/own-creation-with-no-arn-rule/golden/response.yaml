conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "main": nothing has shown yet whether it is new or exists on AWS. See the XR''s
    event NotImported.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    main: '{"by":"doubt"}'
desired:
  resources:
    main:
      ready: READY_FALSE
      resource:
        apiVersion: amp.aws.upbound.io/v1beta1
        kind: Scraper
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: scraper.amp/main
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
