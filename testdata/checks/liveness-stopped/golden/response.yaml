conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "instance": the provider has yet to report what AWS has. Wait; if it lasts, see
    the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    instance: '{"by":"owner"}'
desired:
  resources:
    instance:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: i-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: i-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: instance.ec2/instance
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  resources:
    instance.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Instance
      matchLabels:
        labels:
          crossplane.io/composite: shop
    instance.ec2.aws.upbound.io/shop-old:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Instance
      matchName: shop-old
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "instance" as "i-1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
