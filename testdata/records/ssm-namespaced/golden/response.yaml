conditions:
- message: '2 resources may not come back after a rebuild. "aws-importer-records-2067bce4-1",
    "role": no external name yet. Wait; if it lasts, see the MR''s Synced condition,
    and that its managementPolicies allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    aws-importer-records-2067bce4-1:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.m.upbound.io/v1beta1
        kind: Parameter
        metadata:
          name: crossplane-records-49505e2ff00062c9e976
          namespace: team-a
        spec:
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: us-east-1
            tags:
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: parameter.ssm/aws-importer-records-2067bce4-1
              crossplane-scope: prod
            type: String
          managementPolicies:
          - Observe
          - Create
          - Update
          - LateInitialize
          providerConfigRef:
            kind: ProviderConfig
            name: own
    role:
      resource:
        apiVersion: iam.aws.m.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/named: "true"
          name: shop-9de6cd0a012c
        spec:
          forProvider:
            tags:
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - Create
          - Update
          - LateInitialize
          providerConfigRef:
            kind: ProviderConfig
            name: own
meta:
  ttl: 0s
requirements:
  resources:
    providerconfig.aws.m.upbound.io/team-a/own:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: own
      namespace: team-a
    role.iam.aws.m.upbound.io/team-a/crossplane.io/composite=shop:
      apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: Role
      matchLabels:
        labels:
          crossplane.io/composite: shop
      namespace: team-a
    role.iam.aws.m.upbound.io/team-a/shop-9de6cd0a012c:
      apiVersion: iam.aws.m.upbound.io/v1beta1
      kind: Role
      matchName: shop-9de6cd0a012c
      namespace: team-a
