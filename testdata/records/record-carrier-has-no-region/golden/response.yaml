conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "role", "sg": nothing has shown yet whether it is new or exists on AWS. See the
    XR''s event NotImported.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    role: '{"by":"doubt"}'
    sg: '{"by":"doubt"}'
desired:
  resources:
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
            aws-importer.fn.wellhub.cloud/named: "true"
          name: shop-d6d9b0b59b2f
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
          managementPolicies:
          - Observe
    sg:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
requirements:
  extraResources:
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
    role.iam.aws.upbound.io/shop-d6d9b0b59b2f:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchName: shop-d6d9b0b59b2f
  resources:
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
    role.iam.aws.upbound.io/shop-d6d9b0b59b2f:
      apiVersion: iam.aws.upbound.io/v1beta1
      kind: Role
      matchName: shop-d6d9b0b59b2f
results:
- message: |-
    Did not import 2 resources. "role": its name may be recorded on a sibling that has no region yet. Give that sibling its region. "sg": it has no region yet, so it was not looked up. Set spec.forProvider.region.
    If it is really new, run: kubectl annotate xnetwork.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=role
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
