conditions:
- message: 'Holding 3 resources, which the provider may neither create nor change.
    "a", "b", "c": the provider has yet to report what AWS has. Wait; if it lasts,
    see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    a: '{"by":"name"}'
    b: '{"by":"name"}'
    c: '{"by":"name"}'
desired:
  resources:
    a:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: sg-a
          name: a
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-a
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/a
          managementPolicies:
          - Observe
          - LateInitialize
    b:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: sg-b
          name: b
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-b
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/b
          managementPolicies:
          - Observe
          - LateInitialize
          providerConfigRef:
            kind: ProviderConfig
            name: own
    c:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: sg-c
          name: c
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-c
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/c
          managementPolicies:
          - Observe
          - LateInitialize
          providerConfigRef:
            kind: ClusterProviderConfig
            name: plain
meta:
  ttl: 0s
requirements:
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
    clusterproviderconfig.aws.m.upbound.io/plain:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: plain
    providerconfig.aws.m.upbound.io/team-a/own:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: own
      namespace: team-a
results:
- message: 'Imported 3 resources: "a" as "sg-a" (by name), "b" as "sg-b" (by name),
    "c" as "sg-c" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
