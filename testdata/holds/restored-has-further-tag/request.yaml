# In a restore such a tag is no difference: the provider removed those in the first life too.
input:
  scope: prod
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          generateName: shop-
          name: shop-b2c4d
          annotations:
            crossplane.io/external-name: vpc-0a1
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
          resourceVersion: '7'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: vpc.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: vpc-0a1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
          managementPolicies:
          - Observe
        status:
          atProvider:
            id: vpc-0a1
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1
            tags:
              Name: main
              CostCenter: '7'
            cidrBlock: 10.0.0.0/16
          conditions:
          - type: Synced
            status: 'True'
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
            tags:
              Name: main
