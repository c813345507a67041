# A password that initProvider refers to must be back first too.
input:
  scope: prod
meta:
  capabilities:
  - CAPABILITY_CAPABILITIES
  - CAPABILITY_REQUIRED_RESOURCES
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XShop
      metadata:
        name: shop
        uid: 5f0e7a52-new
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        spec:
          forProvider:
            region: eu-west-1
            instanceClass: db.t4g.micro
          initProvider:
            passwordSecretRef:
              namespace: a
              name: db
              key: p
