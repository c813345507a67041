# A nested XR was restored without ownerReferences. The VPC's tags give its owner, which finds the subnet.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: top-m9n2p
        uid: uid-1
        generateName: top-
        labels: {crossplane.io/composite: top}
        annotations: {crossplane.io/composition-resource-name: shop}
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: shop-j7k8l
          annotations: {crossplane.io/external-name: vpc-1}
          generateName: shop-
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-j7k8l
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:top:xplatform.example.org/shop
              crossplane-resource: vpc.ec2/vpc
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-j7k8l
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:top:xplatform.example.org/shop
              crossplane-resource: vpc.ec2/vpc
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
    subnet:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Subnet
        spec:
          forProvider: {region: eu-west-1}
