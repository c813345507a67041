# Two levels down, a topic comes back by its owner and a subscription by its record.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-ccccc
        labels: {crossplane.io/composite: shop}
        annotations: {crossplane.io/composition-resource-name: network}
        ownerReferences:
        - {apiVersion: example.org/v1, kind: XLevel1, name: shop-bbbbb, controller: true}
desired:
  resources:
    topic:
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: Topic
        spec: {forProvider: {region: eu-west-1}}
    subscription:
      resource:
        apiVersion: sns.aws.upbound.io/v1beta1
        kind: TopicSubscription
        spec: {forProvider: {region: eu-west-1}}
