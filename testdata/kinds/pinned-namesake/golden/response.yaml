conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "stage": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    stage: '{"by":"pin"}'
desired:
  resources:
    api:
      resource:
        apiVersion: apigatewayv2.aws.m.upbound.io/v1beta1
        kind: API
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-namespace: team-b
              crossplane-owner: xshop.example.org:team-b/shop
              crossplane-resource: api.apigatewayv2/api
              crossplane-scope: prod
    stage:
      ready: READY_FALSE
      resource:
        apiVersion: apigatewayv2.aws.m.upbound.io/v1beta1
        kind: Stage
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"pin"}'
            crossplane.io/external-name: live
          name: shop-stage
        spec:
          forProvider:
            apiIdSelector:
              matchControllerRef: true
            region: eu-west-1
            tags:
              crossplane-external-name: live
              crossplane-namespace: team-b
              crossplane-owner: xshop.example.org:team-b/shop
              crossplane-resource: stage.apigatewayv2/stage
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  extraResources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
