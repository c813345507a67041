# Crossplane 1 fails the XR if it is asked for a Secret.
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
            vpcSecurityGroupIdSelector:
              matchControllerRef: true
            passwordSecretRef:
              namespace: team-a
              name: db
              key: password
            autoGeneratePassword: true
