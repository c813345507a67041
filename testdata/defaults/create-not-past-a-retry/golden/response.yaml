conditions:
- message: '1 resource may not come back after a rebuild. "role": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource for now, so nothing was applied. "role": its name may
    be recorded on a sibling, but the lookup failed: AWS answered InternalServiceException
    in us-east-1. Try again; if it lasts, check AWS''s health. If this XR has nothing
    there, set regions to those that it uses.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
