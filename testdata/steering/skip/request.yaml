# The skip annotation stops lookups and tags, but an import stays and forged tags are dropped.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: main
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: web
          annotations: {aws-importer.fn.wellhub.cloud/skip: 'true'}
        spec:
          forProvider: {region: eu-west-1}
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: main
          annotations: {aws-importer.fn.wellhub.cloud/skip: 'true'}
        spec:
          forProvider:
            region: eu-west-1
            tags: {crossplane-owner: forged, team: a}
