- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: SecurityGroup
  metadata:
    name: shop-b2c4d
    generateName: shop-
    annotations: {crossplane.io/external-name: sg-1}
  spec: {forProvider: {region: eu-west-1}, deletionPolicy: Orphan}
