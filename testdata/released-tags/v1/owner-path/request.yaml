# An ownerPath whose value is too long and has a separator. The label "want" holds the name to import.
input: {scope: prod, ownerPath: spec.id}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
      spec:
        id: eu/nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          labels: {want: vpc-4}
        spec:
          forProvider: {region: eu-west-1}
