# Other tags leave the Parameter room for one record, so the second gets another Parameter.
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
    second:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: shop-f5g6h
          generateName: shop-
          annotations: {crossplane.io/external-name: shop-f5g6h}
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
            tags:
              crossplane-kind: parameter.ssm.aws.upbound.io
              crossplane-name: crossplane-records-cc2fb2d298ee35961ce7
              crossplane-external-name: crossplane-records-cc2fb2d298ee35961ce7
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-0f0339fb-1
              crossplane-child:role.iam/role: shop-r4n7k
              team-0: x
              team-1: x
              team-2: x
              team-3: x
              team-4: x
              team-5: x
              team-6: x
              team-7: x
              team-8: x
              team-9: x
              team-10: x
              team-11: x
              team-12: x
              team-13: x
              team-14: x
              team-15: x
              team-16: x
              team-17: x
              team-18: x
              team-19: x
              team-20: x
              team-21: x
              team-22: x
              team-23: x
              team-24: x
              team-25: x
              team-26: x
              team-27: x
              team-28: x
              team-29: x
              team-30: x
              team-31: x
              team-32: x
              team-33: x
              team-34: x
              team-35: x
              team-36: x
              team-37: x
              team-38: x
              team-39: x
              team-40: x
              team-41: x
        status: {atProvider: {id: crossplane-records-cc2fb2d298ee35961ce7}}
desired:
  resources:
    role: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role}}
    second: {resource: {apiVersion: iam.aws.upbound.io/v1beta1, kind: Role}}
