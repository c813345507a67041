conditions:
- message: '4 resources may not come back after a rebuild. "aws-importer-records-0f0339fb-1",
    "aws-importer-records-1a378337-1", "dns", "role": no external name yet. Wait;
    if it lasts, see the MR''s Synced condition, and that its managementPolicies allow
    LateInitialize.'
  reason: Creating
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
          name: crossplane-records-cc2fb2d298ee35961ce7
        spec:
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: us-east-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-0f0339fb-1
              crossplane-scope: prod
            type: String
          providerConfigRef:
            name: default
    aws-importer-records-1a378337-1:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          name: crossplane-records-1df461bef12497289c0b
        spec:
          deletionPolicy: Orphan
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: us-east-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-1a378337-1
              crossplane-scope: prod
            type: String
          providerConfigRef:
            name: dns
    dns:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        spec:
          deletionPolicy: Orphan
          providerConfigRef:
            name: dns
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/named: "true"
          name: shop-d6d9b0b59b2f
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  resources:
    parameter.ssm.aws.upbound.io/crossplane-records-cc2fb2d298ee35961ce7:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Parameter
      matchName: crossplane-records-cc2fb2d298ee35961ce7
    role.iam.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchLabels:
        labels:
          crossplane.io/composite: shop
    role.iam.aws.upbound.io/shop-d6d9b0b59b2f:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchName: shop-d6d9b0b59b2f
