# The Parameter that the function added exists, and keeps its external name.
input: {scope: prod, carrier: SSMParameter}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    aws-importer-records-0734e116-1:
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          name: crossplane-records-f9e505aa477dbb6552f2
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: crossplane-records-f9e505aa477dbb6552f2}
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: crossplane-records-f9e505aa477dbb6552f2}}
    rule:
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
desired:
  resources:
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider: {region: eu-west-1}
