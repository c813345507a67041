- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: SecurityGroup
  metadata:
    name: shop-x7k2p-b2c4d
    labels: {crossplane.io/claim-name: shop, crossplane.io/claim-namespace: team-a}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop-x7k2p, controller: true}
    annotations: {crossplane.io/external-create-pending: '2026-01-01T00:00:00Z'}
  spec: {forProvider: {region: eu-west-1}}
