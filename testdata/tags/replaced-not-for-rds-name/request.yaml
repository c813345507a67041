# An RDS Instance is annotated with its name at first, and then with its id.
input: {scope: prod}
meta: {capabilities: [CAPABILITY_REQUIRED_RESOURCES]}
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          name: shop-b2c4d
          generateName: shop-
          annotations: {crossplane.io/external-name: db-ABC}
        spec:
          forProvider:
            region: eu-west-1
            tags: &tags
              crossplane-kind: instance.rds.aws.upbound.io
              crossplane-name: shop-b2c4d
              crossplane-external-name: orders
              crossplane-scope: prod
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: instance.rds/db
        status:
          atProvider:
            tags: *tags
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        spec: {forProvider: {region: eu-west-1}}
