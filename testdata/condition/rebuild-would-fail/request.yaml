# The Composition pins a second MR to the VPC, so a rebuild would leave the VPC to that one.
# The condition has no words of its own for this, and is false all the same.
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
          name: shop-b2c4d
          generateName: shop-
          annotations: {crossplane.io/external-name: vpc-0a1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: vpc-0a1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
        status:
          atProvider: {tags: *tags}
    pinned:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: pinned
          annotations: {crossplane.io/external-name: vpc-0a1}
        spec:
          forProvider: {region: eu-west-1}
        status: {atProvider: {id: vpc-0a1}}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
    pinned:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: pinned
          annotations: {crossplane.io/external-name: vpc-0a1}
        spec:
          forProvider: {region: eu-west-1}
