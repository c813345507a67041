conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "x": the provider has yet to report what AWS has. Wait; if it lasts, see the MR''s
    Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    x: '{"by":"name"}'
desired:
  resources:
    x:
      ready: READY_FALSE
      resource:
        apiVersion: sagemaker.aws.upbound.io/v1beta1
        kind: UserProfile
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: d-abcdef123456/ann
          name: x
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: d-abcdef123456/ann
              crossplane-owner: xapp.example.org:shop
              crossplane-resource: userprofile.sagemaker/x
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "x" as "d-abcdef123456/ann" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
