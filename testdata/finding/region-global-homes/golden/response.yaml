conditions:
- message: '4 resources may not come back after a rebuild. "accelerator", "china",
    "europe", "gov": no external name yet. Wait; if it lasts, see the MR''s Synced
    condition, and that its managementPolicies allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    accelerator:
      resource:
        apiVersion: globalaccelerator.aws.upbound.io/v1beta1
        kind: Accelerator
        metadata:
          annotations:
            crossplane.io/external-name: arn:aws:globalaccelerator::111122223333:accelerator/abc
          name: edge
        spec:
          forProvider:
            tags:
              crossplane-external-name: arn:aws:globalaccelerator::111122223333:accelerator/abc
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: accelerator.globalaccelerator/accelerator
    china:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            crossplane.io/external-name: Z1
          name: china
        spec:
          forProvider:
            region: cn-north-1
            tags:
              crossplane-external-name: Z1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: zone.route53/china
    europe:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            crossplane.io/external-name: Z3
          name: europe
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: Z3
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: zone.route53/europe
    gov:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            crossplane.io/external-name: Z2
          name: gov
        spec:
          forProvider:
            region: us-gov-east-1
            tags:
              crossplane-external-name: Z2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: zone.route53/gov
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
