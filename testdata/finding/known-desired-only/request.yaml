# The composition sets the name: no AWS call.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: main
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider: {region: eu-west-1}
