# A proxy's ARN has a generated id in place of its name, and so may a key pair's.
input: {onMissingTag: UseARN}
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
        metadata: {name: main}
        spec:
          forProvider: {region: eu-west-1}
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Proxy
        metadata: {name: orders}
        spec:
          forProvider: {region: eu-west-1}
    key:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: KeyPair
        metadata: {name: jobs}
        spec:
          forProvider: {region: eu-west-1}
