conditions:
- message: '1 resource may not come back after a rebuild. "x": no external name yet.
    Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    x:
      resource:
        apiVersion: apigateway.aws.upbound.io/v1beta1
        kind: Stage
        metadata:
          annotations:
            crossplane.io/external-name: ags-a1b2c3d4e5-prod
          name: x
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: ags-a1b2c3d4e5-prod
              crossplane-owner: xapp.example.org:shop
              crossplane-resource: stage.apigateway/x
              crossplane-scope: prod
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
- message: 'Imported 1 resource: "x" as "ags-a1b2c3d4e5-prod" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
