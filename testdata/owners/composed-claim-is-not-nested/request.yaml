# A claim that is itself composed hands its key and label to its XR. That XR has a claimRef, and has lost no parent.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop-m9n2p
        uid: uid-1
        generateName: shop-
        labels:
          crossplane.io/composite: top
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
        annotations: {crossplane.io/composition-resource-name: shop}
      spec:
        claimRef: {name: shop, namespace: team-a}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
