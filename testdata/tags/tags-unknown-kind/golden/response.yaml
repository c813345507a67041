conditions:
- message: '2 resources may not come back after a rebuild. "lost", "seen": its kind
    is newer than the function''s catalog. Upgrade the function, or check it with
    the audit command.'
  reason: UnknownKind
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    lost:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Novelty
        metadata:
          annotations:
            crossplane.io/external-name: nov-1
          name: lost
        spec:
          forProvider:
            region: eu-west-1
    seen:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Novelty
        metadata:
          annotations:
            crossplane.io/external-name: nov-2
          name: seen
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: nov-2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: novelty.ec2/seen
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
- message: 'Imported 1 resource: "lost" as "nov-1" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
