# The tags are from when the middle XR was taken for the top one.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-ccccc
        labels:
          crossplane.io/composite: shop-x7k2p
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
        annotations: {crossplane.io/composition-resource-name: network}
        ownerReferences:
        - {apiVersion: example.org/v1, kind: XCluster, name: shop-x7k2p, controller: true}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec: {forProvider: {region: eu-west-1}}
