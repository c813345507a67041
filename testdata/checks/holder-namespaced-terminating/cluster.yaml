- apiVersion: ec2.aws.m.upbound.io/v1beta1
  kind: SecurityGroup
  metadata:
    name: shop-b2c4d
    namespace: team-a
    generateName: shop-
    annotations: {crossplane.io/external-name: sg-1}
    deletionTimestamp: '2026-01-02T00:00:00Z'
  spec: {forProvider: {region: eu-west-1}}
