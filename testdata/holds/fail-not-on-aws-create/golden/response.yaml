conditions:
- message: '1 resource may not come back after a rebuild. "role": it is being released
    from its hold. Wait; if it lasts, the MR was restored from a backup while it was
    held: remove its managementPolicies and the annotation aws-importer.fn.wellhub.cloud/held.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    role: ""
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: app
          name: app
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-external-name: app
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
results:
- message: '"role": the provider can''t find it on AWS, and will create it. If it
    should have existed, check its name, region and ProviderConfig.'
  reason: NotHeld
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
- message: 'Released 1 resource to the provider: "role".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
