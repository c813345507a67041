conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "role": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    role: '{"by":"fail","synced":true}'
desired:
  resources:
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"fail","synced":true}'
            crossplane.io/external-name: app
          name: app
        spec:
          forProvider:
            tags:
              crossplane-external-name: app
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
          managementPolicies: []
          providerConfigRef:
            name: prod
meta:
  ttl: 5s
