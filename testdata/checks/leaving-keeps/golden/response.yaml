conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "new": the MR "main" is being deleted, and is held so that it deletes nothing
    on AWS. Wait for the new MR; if that lasts, see the old one''s finalizers.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    new: '{"by":"name"}'
desired:
  resources:
    new:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: vpc-1
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/new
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
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
results:
- message: 'Imported 1 resource: "new" as "vpc-1" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
