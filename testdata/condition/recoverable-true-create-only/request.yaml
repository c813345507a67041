# Its tags were set before it had a name and can't change, but with UseARN the ARN gives the name.
input: {scope: prod, onMissingTag: UseARN}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    template:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata:
          name: shop-ff537f088c94
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: EXT1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: experimenttemplate.fis.aws.upbound.io
              crossplane-name: shop-ff537f088c94
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: experimenttemplate.fis/template
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:fis:eu-west-1:111122223333:experiment-template/EXT1
            tags: *tags
desired:
  resources:
    template:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        spec:
          forProvider: {region: eu-west-1}
