conditions:
- message: '3 resources may not come back after a rebuild. "activation": no external
    name yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize. "sg": the tags that would find it are not in status.atProvider
    yet. Wait; if it lasts, the provider''s updates are failing or not allowed: see
    the Synced condition and managementPolicies. "skipped": it has the skip annotation.
    Remove that annotation, or have the Composition set its external name.'
  reason: Excluded
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    activation:
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Activation
        metadata:
          annotations:
            crossplane.io/external-name: 1234abcd
        spec:
          forProvider:
            region: eu-west-1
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
