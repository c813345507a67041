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
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Novelty
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: nov-1
          name: lost
        spec:
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
          - LateInitialize
    seen:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Novelty
        metadata:
          annotations:
            crossplane.io/external-name: nov-2
          name: seen
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: nov-2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: novelty.ec2/seen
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
- message: 'Imported 1 resource: "lost" as "nov-1" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
