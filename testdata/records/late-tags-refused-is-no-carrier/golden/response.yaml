conditions:
- message: '2 resources may not come back after a rebuild. "role", "signing": the
    function has refused to go on. The XR''s Synced condition says why, and the way
    out.'
  reason: Refused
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
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
    signing:
      resource:
        apiVersion: lambda.aws.upbound.io/v1beta1
        kind: CodeSigningConfig
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 0s
results:
- message: 'Refused 2 resources, so nothing was applied. "role": no sibling carries
    a record of its name, and onNotFound is Fail. If it exists, annotate the XR with
    aws-importer.fn.wellhub.cloud/import: "<key>=<external name>". If it is really
    new, annotate the XR with aws-importer.fn.wellhub.cloud/create: "<key>" (both
    need allowOverrides). "signing": nothing in eu-west-1 matches, and onNotFound
    is Fail. If it exists, annotate the XR with aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>". If it is really new, annotate the XR with aws-importer.fn.wellhub.cloud/create:
    "<key>" (both need allowOverrides). If many are missing, check the scope, the
    account and tagFilters.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
