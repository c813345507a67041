# A key that stood for another kind, or for the same kind of another service, doesn't pass its id on.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Cluster
        metadata:
          name: shop-fa1a112e340b
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: shop-fa1a112e340b}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: cluster.rds.aws.upbound.io
              crossplane-name: shop-fa1a112e340b
              crossplane-external-name: shop-fa1a112e340b
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: cluster.rds/db
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:rds:eu-west-1:111122223333:cluster:shop-fa1a112e340b
            tags: *tags
    net:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-f202e588a33c
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags2
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-f202e588a33c
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/net
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
            tags: *tags2
desired:
  resources:
    db:
      resource:
        apiVersion: docdb.aws.upbound.io/v1beta1
        kind: Cluster
        spec:
          forProvider: {region: eu-west-1}
    net:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Subnet
        spec:
          forProvider: {region: eu-west-1}
