# The role is not desired just now, and another carrier has come. The Parameter stays, with its record and its policy.
input: {scope: prod, carrier: SSMParameter}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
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
        status:
          atProvider:
            tags: *tags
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
            tags: &tags2
              crossplane-kind: parameter.ssm.aws.upbound.io
              crossplane-name: crossplane-records-cc2fb2d298ee35961ce7
              crossplane-external-name: crossplane-records-cc2fb2d298ee35961ce7
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-0f0339fb-1
              crossplane-child:role.iam/role: shop-r4n7k
          deletionPolicy: Orphan
        status:
          atProvider:
            tags: *tags2
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec: {forProvider: {region: eu-central-1}}
