conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "subnet": the provider has yet to report what AWS has. Wait; if it lasts, see
    the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    subnet: '{"by":"owner"}'
desired:
  resources:
    subnet:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Subnet
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: subnet-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: subnet-1
              crossplane-owner: xshop.example.org:top:xplatform.example.org/shop
              crossplane-resource: subnet.ec2/subnet
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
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
              crossplane-owner: xshop.example.org:top:xplatform.example.org/shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    subnet.ec2.aws.upbound.io/crossplane.io/composite=top:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      matchLabels:
        labels:
          crossplane.io/composite: top
    subnet.ec2.aws.upbound.io/shop-b2c4d:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      matchName: shop-b2c4d
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    subnet.ec2.aws.upbound.io/crossplane.io/composite=top:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      matchLabels:
        labels:
          crossplane.io/composite: top
    subnet.ec2.aws.upbound.io/shop-b2c4d:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: Subnet
      matchName: shop-b2c4d
results:
- message: 'Imported 1 resource: "subnet" as "subnet-1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
