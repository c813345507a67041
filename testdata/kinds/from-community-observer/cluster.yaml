- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  spec:
    forProvider:
      region: eu-west-1
      tags:
        crossplane-kind: vpc.ec2.aws.upbound.io
        crossplane-name: net-1
        crossplane-providerconfig: default
        crossplane-scope: prod
        crossplane-owner: xnet.example.org:net
        crossplane-resource: vpc.ec2/vpc
        crossplane-external-name: vpc-0a1b2c3d
  metadata:
    name: net-1
    resourceVersion: '7'
    generateName: shop-
    annotations:
      crossplane.io/external-name: vpc-0a1b2c3d
    ownerReferences:
    - apiVersion: example.org/v1
      kind: XNet
      name: net
      uid: u
      controller: true
    labels:
      crossplane.io/composite: net
  status:
    atProvider:
      arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1b2c3d
      tags:
        crossplane-kind: vpc.ec2.aws.upbound.io
        crossplane-name: net-1
        crossplane-providerconfig: default
        crossplane-scope: prod
        crossplane-owner: xnet.example.org:net
        crossplane-resource: vpc.ec2/vpc
        crossplane-external-name: vpc-0a1b2c3d
    conditions:
    - type: Synced
      status: 'True'
