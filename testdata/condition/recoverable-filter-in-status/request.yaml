# The XR's status is empty after a rebuild.
input:
  tagFilters:
  - {key: Id, strategy: valuePath, valuePath: status.id}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
      status: {id: '7'}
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
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: web
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              Id: '7'
        status:
          atProvider:
            tags:
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: web
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              Id: '7'
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web}
        spec:
          forProvider: {region: eu-west-1}
