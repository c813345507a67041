conditions:
- message: '1 resource may not come back after a rebuild. "vpc": only its XR''s identity
    can find it, and that needs a scope. Set scope in the Input, or IMPORTER_SCOPE.'
  reason: NoScope
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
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
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
meta:
  ttl: 0s
requirements:
  extraResources:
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
    vpc.ec2.aws.upbound.io/shop-old:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-old
  resources:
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
    vpc.ec2.aws.upbound.io/shop-old:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-old
results:
- message: 'Imported 1 resource: "vpc" as "vpc-1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
