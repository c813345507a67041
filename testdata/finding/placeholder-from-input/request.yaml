# The Input's placeholders match their kind in any letter case, and are overwritten.
input:
  equivalentEmptyExternalNames:
    SecurityGroup.EC2.aws.upbound.io: [tbd]
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: web
          annotations: {crossplane.io/external-name: tbd}
        spec:
          forProvider: {region: eu-west-1}
