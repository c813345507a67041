# A tenant's labels don't make a namespaced XR another's.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: mine
        uid: 5f0e7a52-new
        namespace: team-b
        labels: {crossplane.io/claim-name: shop, crossplane.io/claim-namespace: team-a}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
