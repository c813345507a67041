# A held subnet leaves, and another with another range comes.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    a:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Subnet
        metadata:
          name: shop-b2c4d
          generateName: shop-
          resourceVersion: '7'
          annotations:
            crossplane.io/composition-resource-name: a
            crossplane.io/external-name: subnet-0a1
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner","awaits":"differs"}'
        spec:
          managementPolicies: [Observe]
          forProvider:
            region: eu-west-1
            cidrBlock: 10.0.1.0/24
            tags:
              crossplane-kind: subnet.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: subnet-0a1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: subnet.ec2/a
        status:
          atProvider: {id: subnet-0a1, arn: "arn:aws:ec2:eu-west-1:111122223333:subnet/subnet-0a1"}
desired:
  resources:
    b:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Subnet
        spec:
          forProvider:
            region: eu-west-1
            cidrBlock: 10.0.2.0/24
