conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "bucket", "sg": the provider has yet to report what AWS has. Wait; if it lasts,
    see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    bucket: '{"by":"name"}'
    sg: '{"by":"owner"}'
desired:
  resources:
    bucket:
      ready: READY_FALSE
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: shop-assets
          name: shop-assets
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: shop-assets
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: bucket.s3/bucket
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    sg:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: sg-01
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-01
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    bucket.s3.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    securitygroup.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchLabels:
        labels:
          crossplane.io/composite: shop
  resources:
    bucket.s3.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: s3.aws.upbound.io/v1beta1
      kind: Bucket
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    securitygroup.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 2 resources: "bucket" as "shop-assets" (by name), "sg" as "sg-01"
    (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
