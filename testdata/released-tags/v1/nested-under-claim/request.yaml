# An XR nested in a claim's XR. The label "want" holds the name to import.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-x7k2p-9f3
        uid: 5f0e7a52-new
        labels:
          crossplane.io/composite: shop-x7k2p
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-b
        annotations: {crossplane.io/composition-resource-name: network}
        ownerReferences:
        - apiVersion: example.org/v1
          kind: XPlatform
          name: shop-x7k2p
          controller: true
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          labels: {want: vpc-3}
        spec:
          forProvider: {region: eu-west-1}
