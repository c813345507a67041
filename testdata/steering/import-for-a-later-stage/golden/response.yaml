conditions:
- message: '1 resource may not come back after a rebuild. "vpc": the XR''s import
    annotation names it, but it has not been composed yet. Wait. If the key was renamed,
    correct it in the annotation. If the Composition will never add it, take it out.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: app
        spec:
          forProvider:
            tags:
              crossplane-external-name: app
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
results:
- message: '"vpc": the XR''s import or create annotation names this key, but no desired
    AWS resource has it. Correct it, unless the Composition adds that resource later.'
  reason: BadAnnotation
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
