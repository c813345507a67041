conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "role": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    role: '{"by":"record"}'
desired:
  resources:
    aws-importer-records-0f0339fb-1:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          annotations:
            crossplane.io/external-name: crossplane-records-cc2fb2d298ee35961ce7
          name: crossplane-records-cc2fb2d298ee35961ce7
        spec:
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: us-east-1
            tags:
              crossplane-child:role.iam/role: shop-r4n7k
              crossplane-external-name: crossplane-records-cc2fb2d298ee35961ce7
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-0f0339fb-1
              crossplane-scope: prod
            type: String
          providerConfigRef:
            name: default
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: shop-r4n7k
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-r4n7k
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  resources:
    parameter.ssm.aws.upbound.io/crossplane-records-cc2fb2d298ee35961ce7:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Parameter
      matchName: crossplane-records-cc2fb2d298ee35961ce7
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    role.iam.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 2 resources: "aws-importer-records-0f0339fb-1" as "crossplane-records-cc2fb2d298ee35961ce7"
    (by name), "role" as "shop-r4n7k" (by record).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
