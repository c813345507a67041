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
    new: '{"by":"outgoing"}'
desired:
  resources:
    new:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"outgoing"}'
            crossplane.io/external-name: sg-0000000b
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-0000000b
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/new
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
    securitygroup.ec2.aws.upbound.io/:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchLabels: {}
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    securitygroup.ec2.aws.upbound.io/:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroup
      matchLabels: {}
results:
- message: 'Imported 1 resource: "new" as "sg-0000000b" (by import).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "new": the MR "web" is being deleted, and is held so that it deletes nothing on
    AWS, so its former resource "sg-0000000a" may stay too. If that resource is no
    longer needed, delete it by hand.'
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
