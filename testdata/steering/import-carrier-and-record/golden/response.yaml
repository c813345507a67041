conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "role", "vpc": the provider has yet to report what AWS has. Wait; if it lasts,
    see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    role: '{"by":"import"}'
    vpc: '{"by":"import"}'
desired:
  resources:
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"import"}'
            crossplane.io/external-name: app
        spec:
          forProvider:
            tags:
              crossplane-external-name: app
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"import"}'
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:role.iam/role: app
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
    role.iam.aws.upbound.io/:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchLabels: {}
    vpc.ec2.aws.upbound.io/:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchLabels: {}
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    role.iam.aws.upbound.io/:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchLabels: {}
    vpc.ec2.aws.upbound.io/:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPC
      matchLabels: {}
results:
- message: 'Imported 2 resources: "role" as "app" (by import), "vpc" as "vpc-1" (by
    import).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
