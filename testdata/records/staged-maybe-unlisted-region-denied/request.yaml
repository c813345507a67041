# Its own tags found nothing, and the region that denies the search for its record was only added by default.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    ipset:
      resource:
        apiVersion: wafv2.aws.upbound.io/v1beta1
        kind: IPSet
        spec: {forProvider: {region: eu-west-1}}
