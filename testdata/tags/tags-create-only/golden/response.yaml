conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "lost": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    lost: '{"by":"name"}'
desired:
  resources:
    lost:
      ready: READY_FALSE
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: EXT2
          name: lost
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: experimenttemplate.fis/lost
          managementPolicies:
          - Observe
          - LateInitialize
    new:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata:
          name: new
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: experimenttemplate.fis/new
              crossplane-scope: prod
    old:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata:
          annotations:
            crossplane.io/external-name: EXT1
          name: old
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: experimenttemplate.fis/old
meta:
  ttl: 0s
requirements:
  extraResources:
    experimenttemplate.fis.aws.upbound.io/new:
      apiVersion: fis.aws.upbound.io/v1beta1
      kind: ExperimentTemplate
      matchName: new
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    experimenttemplate.fis.aws.upbound.io/new:
      apiVersion: fis.aws.upbound.io/v1beta1
      kind: ExperimentTemplate
      matchName: new
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "lost" as "EXT2" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
