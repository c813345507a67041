# Neither the skip annotation nor an import by record changes create-only tags.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    skipped:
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
              crossplane-resource: experimenttemplate.fis/skipped
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-bbbbb
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: sg-1}
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-bbbbb
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
              crossplane-child:activation.ssm/activation: 1234abcd
desired:
  resources:
    skipped:
      resource:
        apiVersion: fis.aws.upbound.io/v1beta1
        kind: ExperimentTemplate
        metadata:
          name: old
          annotations: {aws-importer.fn.wellhub.cloud/skip: 'true'}
        spec:
          forProvider: {region: eu-west-1}
    activation:
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Activation
        spec:
          forProvider: {region: eu-west-1}
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider: {region: eu-west-1}
