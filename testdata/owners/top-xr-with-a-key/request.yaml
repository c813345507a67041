# An XR with a key whose composite label names itself is a top XR, and has lost no parent.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: uid-1
        labels: {crossplane.io/composite: shop}
        annotations: {crossplane.io/composition-resource-name: shop}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
