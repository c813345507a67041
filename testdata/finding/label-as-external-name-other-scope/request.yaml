# Another scope's VPC says nothing against the Composition's external name.
input: {scope: prod, onNotFound: Fail}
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
          annotations: {crossplane.io/external-name: vpc-0a1b2c3d}
        spec:
          forProvider: {region: eu-west-1}
