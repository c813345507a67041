# AWS lists the IP set after all, and its own tags beat a stale record.
input: {scope: prod}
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
