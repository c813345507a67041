- apiVersion: ec2.aws.m.upbound.io/v1beta1
  kind: VPC
  metadata:
    name: other-1
    annotations: {crossplane.io/external-name: vpc-1}
    namespace: team-a
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: other, controller: true}
  spec:
    forProvider: {region: eu-west-1}
