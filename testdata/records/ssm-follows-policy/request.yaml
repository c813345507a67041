# The role has become Orphan, and so does its Parameter.
input: {scope: prod, carrier: SSMParameter}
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
    aws-importer-records-0f0339fb-1:
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          name: crossplane-records-cc2fb2d298ee35961ce7
          annotations: {crossplane.io/external-name: crossplane-records-cc2fb2d298ee35961ce7}
        spec:
          forProvider:
            region: us-east-1
            tags: &tags
              crossplane-kind: parameter.ssm.aws.upbound.io
              crossplane-name: crossplane-records-cc2fb2d298ee35961ce7
              crossplane-external-name: crossplane-records-cc2fb2d298ee35961ce7
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-0f0339fb-1
              crossplane-child:role.iam/role: shop-r4n7k
        status:
          atProvider:
            tags: *tags
desired:
  resources:
    role:
      resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role, spec: {deletionPolicy: Orphan}}
