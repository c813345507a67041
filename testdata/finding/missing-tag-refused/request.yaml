# Matches with only the provider's tags are refused. crossplane/upjet#408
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
        kind: Instance
        metadata: {name: orders}
        spec:
          forProvider: {region: eu-west-1}
    queue:
      resource:
        apiVersion: sqs.aws.upbound.io/v1beta1
        kind: Queue
        metadata: {name: jobs}
        spec:
          forProvider: {region: eu-west-1}
