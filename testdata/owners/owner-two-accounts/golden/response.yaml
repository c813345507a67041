conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "a", "b": the provider has yet to report what AWS has. Wait; if it lasts, see
    the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    a: '{"by":"owner"}'
    b: '{"by":"owner"}'
desired:
  resources:
    a:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/a
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    b:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: vpc-2
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/b
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
          providerConfigRef:
            name: other
meta:
  ttl: 0s
requirements:
  extraResources:
    vpc.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchLabels:
        labels:
          crossplane.io/composite: shop
    vpc.ec2.aws.upbound.io/shop-158c9254e808:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-158c9254e808
    vpc.ec2.aws.upbound.io/shop-a40625ad2654:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-a40625ad2654
  resources:
    vpc.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchLabels:
        labels:
          crossplane.io/composite: shop
    vpc.ec2.aws.upbound.io/shop-158c9254e808:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-158c9254e808
    vpc.ec2.aws.upbound.io/shop-a40625ad2654:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchName: shop-a40625ad2654
results:
- message: 'Imported 2 resources: "a" as "vpc-1" (by owner), "b" as "vpc-2" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
