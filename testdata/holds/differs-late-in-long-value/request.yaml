# Two long policies differ near their ends. The event shows that part.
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
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          resourceVersion: '7'
          name: app
          annotations:
            crossplane.io/external-name: app
            aws-importer.fn.wellhub.cloud/held: '{"by": "record"}'
        spec:
          forProvider:
            tags:
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: app
              crossplane-external-name: app
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
          managementPolicies:
          - Observe
        status:
          conditions:
          - type: Synced
            status: 'True'
          atProvider:
            id: app
            tags:
              crossplane-kind: role.iam.aws.upbound.io
              crossplane-name: app
              crossplane-external-name: app
              crossplane-scope: prod
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
            assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Federated": "arn:aws:iam::111122223333:oidc-provider/oidc.eks.eu-west-1.amazonaws.com/id/0123456789ABCDEF0123456789ABCDEF"},
              "Action": "sts:AssumeRoleWithWebIdentity", "Condition": {"StringEquals": {"oidc.eks.eu-west-1.amazonaws.com/id/0123456789ABCDEF0123456789ABCDEF:sub": "system:serviceaccount:b:y"}}}]}'
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          name: app
        spec:
          forProvider:
            assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Federated": "arn:aws:iam::111122223333:oidc-provider/oidc.eks.eu-west-1.amazonaws.com/id/0123456789ABCDEF0123456789ABCDEF"},
              "Action": "sts:AssumeRoleWithWebIdentity", "Condition": {"StringEquals": {"oidc.eks.eu-west-1.amazonaws.com/id/0123456789ABCDEF0123456789ABCDEF:sub": "system:serviceaccount:a:x"}}}]}'
