# An import may only observe at first. Its list selector is left out, and the one for a single value stays.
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
            vpcSecurityGroupIdSelector: &tags1
              matchControllerRef: true
            kmsKeyIdSelector: *tags1
