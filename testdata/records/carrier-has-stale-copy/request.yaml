# One carrier has the role's name on AWS, and the other still has its former one.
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
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-b2c4d
          generateName: shop-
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
              crossplane-resource: securitygroup.ec2/sg
              crossplane-child:role.iam/role: shop-r4n7k
        status:
          atProvider:
            tags: *tags
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-f5g6h
          generateName: shop-
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider:
            region: eu-central-1
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-f5g6h
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-child:role.iam/role: shop-r4n7k
        status:
          atProvider:
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-f5g6h
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-child:role.iam/role: former
desired:
  resources:
    role: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role}}
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec: {forProvider: {region: eu-central-1}}
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec: {forProvider: {region: eu-central-1}}
