- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: SecurityGroup
  metadata:
    name: shop-x7k2p-b2c4d
    annotations: {crossplane.io/external-name: sg-1}
    labels: {crossplane.io/claim-name: shop, crossplane.io/claim-namespace: team-a}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: shop-x7k2p, controller: true}
  spec: {forProvider: {region: ap-south-1}}
