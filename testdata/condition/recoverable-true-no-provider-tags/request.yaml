# The provider runs with --skip-default-tags, so the name finds nothing, but the owner does.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: main
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
            tags: *tags
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata: {name: main}
        spec:
          forProvider: {region: eu-west-1}
