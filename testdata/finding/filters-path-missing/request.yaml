# A missing valuePath is never sent to AWS: it is a failed lookup.
input:
  tagFilters:
  - {key: Environment, strategy: value, value: production}
  - {key: TenantId, strategy: valuePath, valuePath: 'spec.tenants[0].id'}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web}
        spec:
          forProvider: {region: eu-west-1}
