# Every wrong value is listed with its path, though nothing needs a lookup.
input:
  onNotFound: Skip
  tagFilters:
  - {key: Account, strategy: value, value: '12345670123'}
  - {strategy: valuePath, valuePath: spec..id}
  accounts:
  - providerConfig: prod
    assumeRoleChain:
    - {roleARN: importer}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: web
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: sg-1}
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web}
        spec:
          forProvider: {region: eu-west-1}
