conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "role": the provider has found it, but its tags give it to another scope or namespace.
    If this control plane takes over from that scope, set formerScope. If it is another''s,
    let this one only observe, or give it another name and delete the held MR, which
    leaves AWS as it is.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    role: '{"by":"fail","synced":true,"awaits":"anothers"}'
desired:
  resources:
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"fail","synced":true,"awaits":"anothers"}'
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
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "role": the provider has found it, but its tags give it to another scope or namespace:
    it has the scope "staging" and the owner "xshop.example.org:shop". If this control
    plane takes over from that scope, set formerScope. If it is another''s, let this
    one only observe, or give it another name and delete the held MR, which leaves
    AWS as it is.'
  reason: Held
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
