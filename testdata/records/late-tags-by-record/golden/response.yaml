conditions:
- message: '2 resources may not come back after a rebuild. "signing", "vpc": no external
    name yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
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
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:codesigningconfig.lambda/signing: arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1
              crossplane-external-name: vpc-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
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
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpc.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchLabels:
        labels:
          crossplane.io/composite: shop
    vpc.ec2.aws.upbound.io/shop-j7k8l:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-j7k8l
  resources:
    codesigningconfig.lambda.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: lambda.aws.upbound.io/v1beta1
      kind: CodeSigningConfig
      matchLabels:
        labels:
          crossplane.io/composite: shop
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpc.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchLabels:
        labels:
          crossplane.io/composite: shop
    vpc.ec2.aws.upbound.io/shop-j7k8l:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-j7k8l
results:
- message: 'Imported 2 resources: "signing" as "arn:aws:lambda:eu-west-1:111122223333:code-signing-config:csc-1"
    (by record), "vpc" as "vpc-1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
