# The moved record has yet to reach AWS.
input:
  scope: prod
  regions: [eu-west-1]
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-vpc1
          annotations: {crossplane.io/external-name: vpc-1}
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: shop-vpc1, crossplane-external-name: vpc-1, crossplane-scope: prod,
              crossplane-owner: 'xnetwork.example.org:shop', crossplane-resource: vpc.ec2/vpc, 'crossplane-child:role.iam/role': shop-r1}
        status:
          atProvider:
            tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: shop-vpc1, crossplane-external-name: vpc-1, crossplane-scope: prod,
              crossplane-owner: 'xnetwork.example.org:shop', crossplane-resource: vpc.ec2/vpc, 'crossplane-child:role.iam/role': shop-r1}
    app:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: shop-role1
          annotations: {crossplane.io/external-name: shop-r1}
          generateName: shop-
        spec:
          forProvider: {}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
    app:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/former-key: role}
        spec:
          forProvider: {}
