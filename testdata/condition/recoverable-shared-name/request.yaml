# Two MRs stand for one resource; only one could import it.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    a:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          name: shop-r4n7k
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: sgrule-1}
        spec:
          forProvider: {region: eu-west-1}
    b:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          name: shop-r2m8q
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: sgrule-1}
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    a:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider: {region: eu-west-1}
    b:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider: {region: eu-west-1}
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider: {region: eu-west-1}
