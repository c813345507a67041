# The path of a URL may be a secret, so the event shows neither value.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    s:
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: TopicSubscription
        metadata:
          resourceVersion: '7'
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: arn:aws:sns:eu-west-1:111122223333:t:1
            aws-importer.fn.wellhub.cloud/held: '{"by": "record"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: topicsubscription.sns.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: arn:aws:sns:eu-west-1:111122223333:t:1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: topicsubscription.sns/s
          managementPolicies:
          - Observe
        status:
          conditions:
          - type: Synced
            status: 'True'
          atProvider:
            id: arn:aws:sns:eu-west-1:111122223333:t:1
            tags:
              crossplane-kind: topicsubscription.sns.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: arn:aws:sns:eu-west-1:111122223333:t:1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: topicsubscription.sns/s
            endpoint: https://events.pagerduty.com/integration/LIVEKEY456/enqueue
desired:
  resources:
    s:
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: TopicSubscription
        spec:
          forProvider:
            region: eu-west-1
            endpoint: https://events.pagerduty.com/integration/NEWKEY0123/enqueue
