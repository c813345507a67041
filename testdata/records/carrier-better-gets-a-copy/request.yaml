# The record stays on the carrier that is deleted with the XR, and the Orphan one gets a copy.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: shop-r4n7k
          generateName: shop-
          annotations: {crossplane.io/external-name: shop-r4n7k}
        spec: {deletionPolicy: Orphan}
        status: {atProvider: {id: shop-r4n7k}}
    first:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-b2c4d
          generateName: shop-
          creationTimestamp: '2026-01-01T00:00:00Z'
          annotations: {crossplane.io/external-name: sg-1}
        spec:
          forProvider:
            region: eu-central-1
            tags: &tags
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: sg-1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/first
              crossplane-child:role.iam/role: shop-r4n7k
        status:
          atProvider:
            tags: *tags
    second:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-f5g6h
          generateName: shop-
          creationTimestamp: '2026-01-02T00:00:00Z'
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider:
            region: eu-central-1
            tags: &tags2
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-f5g6h
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/second
          deletionPolicy: Orphan
        status:
          atProvider:
            tags: *tags2
desired:
  resources:
    role:
      resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role, spec: {deletionPolicy: Orphan}}
    first:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec: {forProvider: {region: eu-central-1}}
    second:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec: {forProvider: {region: eu-central-1}, deletionPolicy: Orphan}
