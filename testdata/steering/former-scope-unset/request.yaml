# With no formerScope, a match with no scope is not preferred to one that has a scope.
input: {}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata: {name: main}
        spec:
          forProvider: {region: eu-west-1}
