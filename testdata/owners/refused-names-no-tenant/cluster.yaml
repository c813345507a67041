- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: SecurityGroup
  metadata:
    name: rival-b2c4d
    generateName: rival-
    annotations: {crossplane.io/external-name: sg-1}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: rival, controller: true}
  spec: {forProvider: {region: eu-west-1}}
