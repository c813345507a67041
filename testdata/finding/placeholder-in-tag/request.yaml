# The stub in the tag counts as a missing tag. gympass/function-aws-importer#11
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupIngressRule
        metadata: {name: https}
        spec:
          forProvider: {region: eu-west-1}
