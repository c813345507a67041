# With ownerPath, a nested XR needs no parent.
input: {scope: prod, ownerPath: spec.id}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: top-m9n2p
        uid: uid-1
        generateName: top-
        labels: {crossplane.io/composite: top}
        annotations: {crossplane.io/composition-resource-name: shop}
      spec: {id: shop}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
