conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "activation": the provider has yet to report what AWS has. Wait; if it lasts,
    see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    activation: '{"by":"record"}'
desired:
  resources:
    activation:
      ready: READY_FALSE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Activation
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: 1234abcd
        spec:
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
          - LateInitialize
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:activation.ssm/activation: 1234abcd
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
    skipped:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/skip: "true"
            crossplane.io/external-name: EXT1
          name: old
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: experimenttemplate.fis/skipped
meta:
  ttl: 0s
requirements:
  extraResources:
    activation.ssm.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Activation
      matchLabels:
        labels:
          crossplane.io/composite: shop
  resources:
    activation.ssm.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Activation
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 1 resource: "activation" as "1234abcd" (by record).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
