# Under onNotFound: Fail a pinned id is checked even where no record could matter.
input: {onNotFound: Fail}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: main
          annotations: {crossplane.io/external-name: label}
        spec:
          forProvider: {region: eu-west-1}
