conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "nat-ip": the provider has yet to report what AWS has. Wait; if it lasts, see
    the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    nat-ip: '{"by":"owner"}'
desired:
  resources:
    nat-ip:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: EIP
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: ip-b
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: eipalloc-0b123456
        spec:
          forProvider:
            domain: vpc
            region: eu-west-1
            tags:
              crossplane-external-name: eipalloc-0b123456
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: eip.ec2/nat-ip
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    eip.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: EIP
      matchLabels:
        labels:
          crossplane.io/composite: shop
    eip.ec2.aws.upbound.io/shop-bbbbb:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: EIP
      matchName: shop-bbbbb
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    eip.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: EIP
      matchLabels:
        labels:
          crossplane.io/composite: shop
    eip.ec2.aws.upbound.io/shop-bbbbb:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: EIP
      matchName: shop-bbbbb
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "nat-ip" as "eipalloc-0b123456" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
