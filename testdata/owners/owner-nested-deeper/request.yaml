# An XR below a nested one can't be told from its cousins, so it has no owner.
input: {scope: prod}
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
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-h5w6p
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider: {region: eu-west-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
