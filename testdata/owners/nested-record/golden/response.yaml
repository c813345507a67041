conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "subscription", "topic": the provider has yet to report what AWS has. Wait; if
    it lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    subscription: '{"by":"record"}'
    topic: '{"by":"owner"}'
desired:
  resources:
    subscription:
      ready: READY_FALSE
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: TopicSubscription
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record"}'
            crossplane.io/external-name: arn:aws:sns:eu-west-1:111122223333:shop-b2c4d:1
        spec:
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
          - LateInitialize
    topic:
      ready: READY_FALSE
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: Topic
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: shop-b2c4d
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:topicsubscription.sns/subscription: arn:aws:sns:eu-west-1:111122223333:shop-b2c4d:1
              crossplane-external-name: shop-b2c4d
              crossplane-owner: xnetwork.example.org:shop:xplatform.example.org/level1:xlevel1.example.org/network
              crossplane-resource: topic.sns/topic
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
requirements:
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    topic.sns.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: sns.aws.upbound.io/v1beta1
      kind: Topic
      matchLabels:
        labels:
          crossplane.io/composite: shop
    topic.sns.aws.upbound.io/shop-b2c4d:
      apiVersion: sns.aws.upbound.io/v1beta1
      kind: Topic
      matchName: shop-b2c4d
    topicsubscription.sns.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: sns.aws.upbound.io/v1beta1
      kind: TopicSubscription
      matchLabels:
        labels:
          crossplane.io/composite: shop
    xlevel1.example.org/shop-bbbbb:
      apiVersion: example.org/v1
      kind: XLevel1
      matchName: shop-bbbbb
    xplatform.example.org/shop:
      apiVersion: example.org/v1
      kind: XPlatform
      matchName: shop
results:
- message: 'Imported 2 resources: "subscription" as "arn:aws:sns:eu-west-1:111122223333:shop-b2c4d:1"
    (by record), "topic" as "shop-b2c4d" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
