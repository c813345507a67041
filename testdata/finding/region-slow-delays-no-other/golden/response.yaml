conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "far": nothing has shown yet whether it is new or exists on AWS. See the XR''s
    event NotImported. "vpc": the provider has yet to report what AWS has. Wait; if
    it lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    far: '{"by":"doubt"}'
    vpc: '{"by":"owner"}'
desired:
  resources:
    far:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: far
          resourceVersion: "7"
        spec:
          forProvider:
            region: ap-south-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/far
              crossplane-scope: prod
          managementPolicies:
          - Observe
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: vpc-1
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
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
- message: 'Did not import 1 resource. "far": the lookup failed: AWS did not answer
    from ap-south-1 before the timeout. Check the function''s network path to the
    Tagging API and STS. An MR that exists can also be given its crossplane.io/external-name
    by hand.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
