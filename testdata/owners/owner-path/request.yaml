# ownerPath gives such an XR an owner.
input: {scope: prod, ownerPath: spec.id}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-9f4tz
        uid: 5f0e7a52-new
        generateName: shop-
        labels: {crossplane.io/composite: shop}
        annotations: {crossplane.io/composition-resource-name: network}
        ownerReferences:
        - apiVersion: example.org/v1
          kind: XPlatform
          name: shop-77c
          controller: true
      spec: {id: net-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
