# The claim's name stays the same.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata:
        name: shop-n3wxr
        uid: 5f0e7a52-new
        generateName: shop-
        labels:
          crossplane.io/composite: shop-n3wxr
          crossplane.io/claim-name: shop
          crossplane.io/claim-namespace: team-a
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          name: shop-b2c4d
          generateName: shop-
          annotations: {crossplane.io/external-name: sg-1}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: securitygroup.ec2.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: sg-1
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/sg
        status:
          atProvider:
            tags: *tags
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec: {forProvider: {region: eu-west-1, name: shop-web}}
