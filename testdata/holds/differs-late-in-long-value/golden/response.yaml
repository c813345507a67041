conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "role": the import would change "assumeRolePolicy". The XR's event Held has the details. To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=role
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    role: '{"by":"record","synced":true,"awaits":"differs"}'
desired:
  resources:
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"record","synced":true,"awaits":"differs"}'
            crossplane.io/external-name: app
          name: app
        spec:
          forProvider:
            assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect":
              "Allow", "Principal": {"Federated": "arn:aws:iam::111122223333:oidc-provider/oidc.eks.eu-west-1.amazonaws.com/id/0123456789ABCDEF0123456789ABCDEF"},
              "Action": "sts:AssumeRoleWithWebIdentity", "Condition": {"StringEquals":
              {"oidc.eks.eu-west-1.amazonaws.com/id/0123456789ABCDEF0123456789ABCDEF:sub":
              "system:serviceaccount:a:x"}}}]}'
            tags:
              crossplane-external-name: app
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "role": the import would change "assumeRolePolicy" (AWS has ...123456789ABCDEF0123456789ABCDEF:sub":"system:serviceaccount:b:y"}},"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::111122223333:oidc-provider/oidc.eks.eu-west-1.amazonaws.com/id/0123456789ABCDEF0123456789ABCDEF"}}],"Version":"2012-10-17"}, and the Composition wants ...123456789ABCDEF0123456789ABCDEF:sub":"system:serviceaccount:a:x"}},"Effect":"Allow","Principal":{"Federated":"arn:aws:iam::111122223333:oidc-provider/oidc.eks.eu-west-1.amazonaws.com/id/0123456789ABCDEF0123456789ABCDEF"}}],"Version":"2012-10-17"}). To leave AWS as it is, give the Composition or the XR the values that AWS has.
    To accept that, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/accept=role
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
