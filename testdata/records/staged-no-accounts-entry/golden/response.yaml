conditions:
- message: '1 resource may not come back after a rebuild. "role": a record of it may
    have been missed: the Input''s accounts have no entry for the ProviderConfig "default".
    If it is really new, annotate the XR with aws-importer.fn.wellhub.cloud/create:
    "<key>" (needs allowOverrides). If it exists, it needs the right account. Add
    one, with only providerConfig for the function''s own account, or set lookupRole.'
  reason: NoAccount
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 0s
results:
- message: 'Did not import 1 resource. "role": it is new, though a record of it may
    have been missed: the Input''s accounts have no entry for the ProviderConfig "default".
    Add one, with only providerConfig for the function''s own account, or set lookupRole.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
