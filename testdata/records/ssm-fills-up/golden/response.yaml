conditions:
- message: '3 resources may not come back after a rebuild. "aws-importer-records-0f0339fb-2":
    no external name yet. Wait; if it lasts, see the MR''s Synced condition, and that
    its managementPolicies allow LateInitialize. "role", "second": its record is not
    in the status.atProvider of the sibling that carries it yet. Wait; if it lasts,
    the provider''s updates are failing or not allowed: see the Synced condition and
    managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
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
    aws-importer-records-0f0339fb-2:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          name: crossplane-records-6073b53dbdecea80759e
        spec:
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: us-east-1
            tags:
              crossplane-child:role.iam/second: shop-f5g6h
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-0f0339fb-2
              crossplane-scope: prod
            type: String
          providerConfigRef:
            name: default
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: shop-r4n7k
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-r4n7k
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
    second:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: shop-f5g6h
        spec:
          forProvider:
            tags:
              crossplane-external-name: shop-f5g6h
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/second
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  resources:
    parameter.ssm.aws.upbound.io/crossplane-records-6073b53dbdecea80759e:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Parameter
      matchName: crossplane-records-6073b53dbdecea80759e
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
