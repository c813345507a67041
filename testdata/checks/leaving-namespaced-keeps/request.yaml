# The way out that leaving-namespaced-deletes advises works.
input: {scope: prod}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata: {name: shop, uid: uid-1, namespace: team-a}
  resources:
    old:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata:
          name: main
          annotations: {crossplane.io/external-name: vpc-1}
          namespace: team-a
        spec:
          managementPolicies: [Observe, Create, Update, LateInitialize]
          forProvider:
            region: eu-west-1
            tags:
              crossplane-kind: vpc.ec2.aws.m.upbound.io
              crossplane-name: main
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: vpc.ec2/old
              crossplane-namespace: team-a
        status:
          atProvider:
            arn: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
            tags:
              crossplane-kind: vpc.ec2.aws.m.upbound.io
              crossplane-name: main
              crossplane-external-name: vpc-1
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: vpc.ec2/old
              crossplane-namespace: team-a
desired:
  resources:
    new:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata: {name: main}
        spec:
          forProvider: {region: eu-west-1}
