# With no parent there is no owner, and the MR keeps its tags.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-ccccc
        labels: {crossplane.io/composite: shop}
        annotations: {crossplane.io/composition-resource-name: network}
        ownerReferences:
        - {apiVersion: example.org/v1, kind: XLevel1, name: shop-bbbbb, controller: true}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-b2c4d
          generateName: shop-
          annotations: {crossplane.io/external-name: vpc-1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop:xplatform.example.org/level1:xlevel1.example.org/network
              crossplane-resource: vpc.ec2/vpc
              crossplane-child:role.iam/role: shop-r4n7k
        status:
          atProvider:
            tags: *tags
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec: {forProvider: {region: eu-west-1}}
