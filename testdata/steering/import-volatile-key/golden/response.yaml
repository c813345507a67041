conditions:
- message: '1 resource may not come back after a rebuild. "role-5f0e7a52": its key
    in the Composition is made from the XR''s UID or generated name. Give it a key
    that stays the same.'
  reason: UnstableName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role-5f0e7a52:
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
              crossplane-resource: role.iam/role-5f0e7a52
              crossplane-scope: prod
meta:
  ttl: 60s
