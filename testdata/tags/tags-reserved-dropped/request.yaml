# Reserved tags from earlier steps are dropped or overwritten.
observed:
  composite:
    resource:
      apiVersion: example.org/v1
      kind: XNetwork
      metadata: {name: shop, uid: 5f0e7a52-new}
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata: {name: web}
        spec:
          forProvider:
            region: eu-west-1
            tags:
              team: a
              crossplane-external-name: sg-9
              crossplane-owner: forged
              crossplane-scope: forged
              crossplane-namespace: forged
              crossplane-replaces: sg-9
              crossplane-child:role.iam/admin: admin
