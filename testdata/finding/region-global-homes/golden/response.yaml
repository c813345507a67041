conditions:
- message: 'Holding 4 resources, which the provider may neither create nor change.
    "accelerator", "china", "europe", "gov": the provider has yet to report what AWS
    has. Wait; if it lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    accelerator: '{"by":"name"}'
    china: '{"by":"name"}'
    europe: '{"by":"name"}'
    gov: '{"by":"name"}'
desired:
  resources:
    accelerator:
      ready: READY_FALSE
      resource:
        apiVersion: globalaccelerator.aws.upbound.io/v1beta1
        kind: Accelerator
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: arn:aws:globalaccelerator::111122223333:accelerator/abc
          name: edge
        spec:
          forProvider:
            tags:
              crossplane-external-name: arn:aws:globalaccelerator::111122223333:accelerator/abc
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: accelerator.globalaccelerator/accelerator
          managementPolicies:
          - Observe
          - LateInitialize
    china:
      ready: READY_FALSE
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: Z1
          name: china
        spec:
          forProvider:
            region: cn-north-1
            tags:
              crossplane-external-name: Z1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: zone.route53/china
          managementPolicies:
          - Observe
          - LateInitialize
    europe:
      ready: READY_FALSE
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: Z3
          name: europe
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: Z3
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: zone.route53/europe
          managementPolicies:
          - Observe
          - LateInitialize
    gov:
      ready: READY_FALSE
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: Z2
          name: gov
        spec:
          forProvider:
            region: us-gov-east-1
            tags:
              crossplane-external-name: Z2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: zone.route53/gov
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
- message: 'Imported 4 resources: "accelerator" as "arn:aws:globalaccelerator::111122223333:accelerator/abc"
    (by name), "china" as "Z1" (by name), "europe" as "Z3" (by name), "gov" as "Z2"
    (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
