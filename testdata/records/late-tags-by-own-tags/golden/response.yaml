conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "signing": the provider has yet to report what AWS has. Wait; if it lasts, see
    the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    signing: '{"by":"owner"}'
desired:
  resources:
    signing:
      ready: READY_FALSE
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: CodeSigningConfig
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1
        spec:
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    codesigningconfig.lambda.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: CodeSigningConfig
      matchLabels:
        labels:
          crossplane.io/composite: shop
    codesigningconfig.lambda.aws.upbound.io/shop-b2c4d:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: CodeSigningConfig
      matchName: shop-b2c4d
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    codesigningconfig.lambda.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: CodeSigningConfig
      matchLabels:
        labels:
          crossplane.io/composite: shop
    codesigningconfig.lambda.aws.upbound.io/shop-b2c4d:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: CodeSigningConfig
      matchName: shop-b2c4d
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "signing" as "arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1"
    (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
