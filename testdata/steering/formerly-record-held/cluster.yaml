- apiVersion: iam.aws.upbound.io/v1beta1
  kind: Role
  metadata:
    name: other-1
    annotations: {crossplane.io/external-name: shop-r1}
    ownerReferences:
    - {apiVersion: example.org/v1, kind: XNetwork, name: other, controller: true}
    labels: {crossplane.io/composite: other}
  spec:
    forProvider: {}
