# The former XR still manages it.
input: {scope: prod, allowOverrides: true}
meta:
  capabilities: [CAPABILITY_REQUIRED_RESOURCES]
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        namespace: team-b
        annotations: {aws-importer.fn.wellhub.cloud/formerly: 'xnetwork.example.org:team-a/shop'}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
