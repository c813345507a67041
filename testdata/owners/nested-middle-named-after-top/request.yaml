# The middle XR has the top XR's name. Another kind's claim of the same name has such a grandchild too.
input: {scope: prod, onNotFound: Fail}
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
