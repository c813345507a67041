# An existing or imported resource keeps exactly the tags it has; a new one gets ours.
input: {onUnscoped: Import, scope: prod, onMissingTag: UseARN}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    old:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata:
          name: old
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: EXT1}
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: experimenttemplate.fis.aws.upbound.io
              crossplane-name: old
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: experimenttemplate.fis/old
desired:
  resources:
    old:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata: {name: old}
        spec:
          forProvider: {region: eu-west-1}
    lost:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata: {name: lost}
        spec:
          forProvider: {region: eu-west-1}
    new:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata: {name: new}
        spec:
          forProvider: {region: eu-west-1}
