# AWS doesn't list the IP set, so its record finds it.
input: {scope: prod, onNotFound: Fail}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1}
desired:
  resources:
    ips:
      resource:
        apiVersion: wafv2.aws.upbound.io/v1beta1
        kind: IPSet
        spec:
          forProvider: {region: eu-west-1}
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
