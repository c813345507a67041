# A kind newer than the catalog is looked up, and tagged only once it shows the provider's tags.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    seen:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Novelty
        metadata:
          name: seen
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: nov-2}
        spec:
          forProvider:
            region: eu-west-1
            tags: {crossplane-kind: novelty.ec2.aws.upbound.io, crossplane-name: seen}
desired:
  resources:
    lost:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Novelty
        metadata: {name: lost}
        spec:
          forProvider: {region: eu-west-1}
    seen:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Novelty
        metadata: {name: seen}
        spec:
          forProvider: {region: eu-west-1}
