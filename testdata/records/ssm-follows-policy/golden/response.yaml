conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    aws-importer-records-0f0339fb-1:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          annotations:
            crossplane.io/external-name: crossplane-records-cc2fb2d298ee35961ce7
          name: crossplane-records-cc2fb2d298ee35961ce7
        spec:
          deletionPolicy: Orphan
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: us-east-1
            tags:
              crossplane-child:role.iam/role: shop-r4n7k
              crossplane-external-name: crossplane-records-cc2fb2d298ee35961ce7
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-0f0339fb-1
              crossplane-scope: prod
            type: String
          providerConfigRef:
            name: default
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: shop-r4n7k
        spec:
          deletionPolicy: Orphan
          forProvider:
            tags:
              crossplane-external-name: shop-r4n7k
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
