# Another namespace has tagged what the MR observes.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, namespace: team-b}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-vpc1
          annotations: {crossplane.io/external-name: vpc-1}
          generateName: shop-
          namespace: team-b
        spec:
          forProvider: {region: eu-west-1}
          managementPolicies: [Observe]
        status:
          atProvider:
            tags: {crossplane-external-name: vpc-1, crossplane-scope: prod, crossplane-namespace: team-a, Name: prod-vpc}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/adopt: Name=prod-vpc}
        spec:
          forProvider: {region: eu-west-1}
          managementPolicies: [Observe]
