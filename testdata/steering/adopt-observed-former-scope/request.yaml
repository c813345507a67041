# A rebuild would adopt it only for as long as formerScope is set.
input: {scope: green, formerScope: blue}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop}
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
            tags: {crossplane-external-name: vpc-1, crossplane-scope: blue, crossplane-owner: 'xnetwork.example.org:shop', crossplane-resource: vpc.ec2/vpc,
              Name: prod-vpc}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/adopt: Name=prod-vpc}
        spec:
          forProvider: {region: eu-west-1}
          managementPolicies: [Observe]
