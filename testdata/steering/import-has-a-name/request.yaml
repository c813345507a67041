# An MR keeps the external name that it has, but a rebuild would stumble.
input: {scope: prod, allowOverrides: true}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop
        annotations: {aws-importer.fn.wellhub.cloud/import: vpc=vpc-2}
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
          forProvider:
            region: eu-west-1
            tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: shop-vpc1, crossplane-external-name: vpc-1, crossplane-scope: prod,
              crossplane-owner: 'xnetwork.example.org:shop', crossplane-resource: vpc.ec2/vpc}
        status:
          atProvider:
            tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: shop-vpc1, crossplane-external-name: vpc-1, crossplane-scope: prod,
              crossplane-owner: 'xnetwork.example.org:shop', crossplane-resource: vpc.ec2/vpc}
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
