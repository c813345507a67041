# AWS returns the map, so a key that the map lacks is a change.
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
  resources:
    j:
      resource:
        apiVersion: glue.aws.upbound.io/v1beta1
        kind: Job
        metadata:
          name: j
          annotations:
            crossplane.io/external-name: j
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
        spec:
          managementPolicies:
          - Observe
          forProvider:
            region: eu-west-1
        status:
          conditions:
          - type: Synced
            status: 'True'
          atProvider:
            id: j
            defaultArguments:
              --a: '1'
              --old: '3'
desired:
  resources:
    j:
      resource:
        apiVersion: glue.aws.upbound.io/v1beta1
        kind: Job
        spec:
          forProvider:
            region: eu-west-1
            defaultArguments:
              --a: '1'
              --new: '2'
