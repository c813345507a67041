# A nested XR has lost its controller, and its MR has a top XR's owner, which a rebuild wouldn't give it.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop-m9n2p-net
        uid: uid-1
        labels:
          crossplane.io/composite: shop-m9n2p
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
        annotations: {crossplane.io/composition-resource-name: net}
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
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: vpc.ec2/vpc
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-j7k8l
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: vpc.ec2/vpc
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider: {region: eu-west-1}
