# The oldest sibling that may be updated carries the record. An illegal character is escaped.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    a-young:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-bbbbb
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:02Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: sg-a}
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-bbbbb
              crossplane-external-name: sg-a
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/a-young
              crossplane-scope: prod
    b-old:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-ccccc
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:01Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: sg-b}
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-ccccc
              crossplane-external-name: sg-b
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/b-old
              crossplane-scope: prod
    c-frozen:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-ddddd
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: sg-c}
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-ddddd
              crossplane-external-name: sg-c
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/c-frozen
              crossplane-scope: prod
    dns:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        metadata:
          name: shop-fffff
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: Z1_*.example.org_A}
        spec:
          forProvider: {}
desired:
  resources:
    a-young:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider: {region: eu-west-1}
    b-old:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider: {region: eu-west-1}
    c-frozen:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider: {region: eu-west-1}
          managementPolicies: [Observe, Create]
    dns:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        spec:
          forProvider: {}
