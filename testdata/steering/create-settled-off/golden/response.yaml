conditions:
- message: '1 resource may not come back after a rebuild. "role": the XR''s annotation
    aws-importer.fn.wellhub.cloud/create would decide it, but allowOverrides is not
    set. If it is a mistake, remove it. If it is meant, an operator can set allowOverrides:
    true in the Input, or IMPORTER_ALLOW_OVERRIDES.'
  reason: InvalidInput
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
            aws-importer.fn.wellhub.cloud/adopt: Name=prod-vpc
            crossplane.io/external-name: deploy
          name: deploy
        spec:
          forProvider:
            tags:
              crossplane-external-name: deploy
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
