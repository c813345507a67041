# A second cluster applies the same XR: new, with a warning in case the scope is mistyped.
# crossplane/crossplane#3789
input: {otherScopes: [prod], scope: staging}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web}
        spec:
          forProvider: {region: eu-west-1}
