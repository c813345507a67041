conditions:
- message: |-
    Holding 1 resource, which the provider may neither create nor change. "role": the provider can't find it on AWS, and onNotFound is Fail. If it should exist, check its name, region and ProviderConfig.
    If it is really new (needs allowOverrides), run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=role
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    role: '{"by":"fail","awaits":"not-on-aws"}'
desired:
  resources:
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"fail","awaits":"not-on-aws"}'
            crossplane.io/external-name: app
          name: app
        spec:
          forProvider:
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
    Holding 1 resource, which the provider may neither create nor change. "role": the provider can't find it on AWS, and onNotFound is Fail. If it should exist, check its name, region and ProviderConfig.
    If it is really new (needs allowOverrides), run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=role
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
