# 'crossplane render' has no schema for any kind. That doesn't show that the kind Parameter is missing.
meta:
  capabilities:
  - CAPABILITY_REQUIRED_RESOURCES
  - CAPABILITY_REQUIRED_SCHEMAS
input:
  scope: prod
  carrier: SSMParameter
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
desired:
  resources:
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider:
            region: eu-west-1
