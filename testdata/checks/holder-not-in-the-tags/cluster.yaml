- apiVersion: ec2.aws.upbound.io/v1beta1
  kind: VPC
  metadata:
    name: shop-b2c4d-f5g6h
    labels: {crossplane.io/claim-name: shop, crossplane.io/claim-namespace: team-a}
    annotations: {crossplane.io/external-name: vpc-1}
    ownerReferences: [{apiVersion: example.org/v1, kind: XNetwork, name: shop-b2c4d, controller: true}]
  spec:
    forProvider: {region: eu-west-1}
