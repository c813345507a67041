# The former MR only observed another XR's VPC.
input: {scope: prod}
meta:
  capabilities: [CAPABILITY_REQUIRED_RESOURCES]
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
            tags: {crossplane-kind: vpc.ec2.aws.upbound.io, crossplane-name: other-1, crossplane-external-name: vpc-1, crossplane-scope: prod,
              crossplane-owner: 'xnetwork.example.org:other', crossplane-resource: vpc.ec2/vpc}
desired:
  resources:
    network:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations: {aws-importer.fn.wellhub.cloud/former-key: vpc}
        spec:
          forProvider: {region: eu-west-1}
