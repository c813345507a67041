conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "new": the MR "web" is being deleted, and is held so that it deletes nothing on
    AWS. Wait for the new MR; if that lasts, see the old one''s finalizers.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    new: '{"by":"former-key"}'
desired:
  resources:
    new:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: old
            aws-importer.fn.wellhub.cloud/held: '{"by":"former-key"}'
            crossplane.io/external-name: rtbassoc-1
          name: web
        spec:
          deletionPolicy: Orphan
          forProvider:
            region: eu-west-1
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
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "new" as "rtbassoc-1" (by former-key).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
