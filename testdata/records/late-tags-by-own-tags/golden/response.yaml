conditions:
- message: '1 resource may not come back after a rebuild. "signing": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    signing:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: CodeSigningConfig
        metadata:
          annotations:
            crossplane.io/external-name: arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1
        spec:
          forProvider:
            region: eu-west-1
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
