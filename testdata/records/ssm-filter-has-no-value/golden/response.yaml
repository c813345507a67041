conditions:
- message: '1 resource may not come back after a rebuild. "role": the XR has no usable
    value at valuePath "spec.team". Set that field to the value that it had, or for
    a new XR to a string or number that fits in a tag. Or correct the path in the
    Input.'
  reason: FilterMismatch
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
  ttl: 60s
results:
- message: 'Did not import 1 resource. "role": it is new, though a record of it may
    have been missed: the XR has no usable value at valuePath "spec.team". Set that
    field to the value that it had, or for a new XR to a string or number that fits
    in a tag. Or correct the path in the Input.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
