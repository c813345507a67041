# All is in sync, but a rebuild would pass over what the ignore list has, by name or by ARN.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        uid: 5f0e7a52-new
        annotations:
          aws-importer.fn.wellhub.cloud/ignore: vpc-1, arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2
  resources:
    by-name:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-a58910ba78af
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-a58910ba78af
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/by-name
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
            tags: *tags
    by-arn:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-5ca909567183
          resourceVersion: '7'
          creationTimestamp: '2026-01-01T00:00:00Z'
          generateName: shop-
          annotations: {crossplane.io/external-name: vpc-2}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags2
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-5ca909567183
              crossplane-external-name: vpc-2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/by-arn
              crossplane-scope: prod
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2
            tags: *tags2
desired:
  resources:
    by-name:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
    by-arn:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
