conditions:
- message: '1 resource may not come back after a rebuild. "files": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    files:
      resource:
        apiVersion: efs.aws.upbound.io/v1beta1
        kind: FileSystem
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xplatform.example.org:shop
              crossplane-resource: filesystem.efs/files
              crossplane-scope: prod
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
- message: 'Did not import 1 resource. "files": it is new, though this XR owns arn:aws:elasticfilesystem:eu-west-1:111122223333:file-system/fs-01
    under the key "efs", which nothing desires. If the key was renamed, annotate the
    resource in the Composition with aws-importer.fn.wellhub.cloud/former-key: "efs",
    then delete the new MR and whatever it has created.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
