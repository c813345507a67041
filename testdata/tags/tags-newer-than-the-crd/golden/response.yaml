conditions:
- message: '1 resource may not come back after a rebuild. "fn": no external name yet.
    Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    fn:
      resource:
        apiVersion: cloudfront.aws.upbound.io/v1beta1
        kind: Function
        metadata:
          name: rewrite
        spec:
          forProvider:
            runtime: cloudfront-js-2.0
          initProvider:
            publish: true
meta:
  ttl: 0s
requirements:
  extraResources:
    function.cloudfront.aws.upbound.io/rewrite:
      apiVersion: cloudfront.aws.upbound.io/v1beta1
      kind: Function
      matchName: rewrite
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    function.cloudfront.aws.upbound.io/rewrite:
      apiVersion: cloudfront.aws.upbound.io/v1beta1
      kind: Function
      matchName: rewrite
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
