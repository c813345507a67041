# The XR still refers to the match's MR, so only that MR was deleted.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
      spec:
        crossplane:
          resourceRefs:
          - {apiVersion: ec2.aws.upbound.io/v1beta1, kind: VPC, name: shop-old}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
