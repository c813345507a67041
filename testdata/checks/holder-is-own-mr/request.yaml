# The XR has lost its resourceRefs. The MR has a name that only this XR makes, so it is no other holder.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-x7k2p
        uid: 5f0e7a52-new
        generateName: shop-
        labels:
          crossplane.io/composite: shop-x7k2p
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
desired:
  resources:
    zone: {resource: {apiVersion: route53.aws.upbound.io/v1beta1, kind: Zone, metadata: {name: shop-x7k2p-zone}}}
