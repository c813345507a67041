# The setting makes that carrier reachable.
input: {scope: prod, regions: [ap-south-1]}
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
        status: {atProvider: {id: shop-r4n7k}}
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
            region: ap-south-1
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
desired:
  resources:
    role: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role}}
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec: {forProvider: {region: ap-south-1}}
