# Another XR has tagged what the MR observes.
input: {scope: prod, allowOverrides: true}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/import: vpc=vpc-1}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-vpc1
          annotations: {crossplane.io/external-name: vpc-1}
          generateName: shop-
        spec:
          forProvider: {region: eu-west-1}
          managementPolicies: [Observe]
        status:
          atProvider:
            tags: {crossplane-external-name: vpc-1, crossplane-scope: prod, crossplane-owner: 'xnetwork.example.org:other', crossplane-resource: vpc.ec2/vpc}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
          managementPolicies: [Observe]
