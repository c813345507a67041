# The XR moved its rule from the default event bus to its own, and kept the old rule. Only the rule on its bus matches.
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
desired:
  resources:
    rule:
      resource:
        apiVersion: cloudwatchevents.aws.upbound.io/v1beta1
        kind: Rule
        metadata:
          name: nightly
        spec:
          forProvider:
            region: eu-west-1
            eventBusName: shop
