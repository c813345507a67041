# Where the name is the id, the provider replaces nothing by itself.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    topic:
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: Topic
        metadata:
          name: shop-b2c4d
          generateName: shop-
          annotations: {crossplane.io/external-name: alerts}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: topic.sns.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: news
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: topic.sns/topic
        status:
          atProvider:
            tags: *tags
desired:
  resources:
    topic:
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: Topic
        spec: {forProvider: {region: eu-west-1}}
