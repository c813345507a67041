conditions:
- message: '2 resources may not come back after a rebuild. "aws-importer-records-0f0339fb-1",
    "role": the function has refused to go on. The XR''s Synced condition says why,
    and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    aws-importer-records-0f0339fb-1:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          name: crossplane-records-0e483ce9f0551bfcf995
        spec:
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: us-east-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-0f0339fb-1
            type: String
          providerConfigRef:
            name: default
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
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 2 resources, so nothing was applied. "aws-importer-records-0f0339fb-1":
    arn:aws:ssm:us-east-1:111122223333:parameter/crossplane-records-0e483ce9f0551bfcf995
    has an owner but no scope, so it may be another live cluster''s. If it is yours,
    set onUnscoped: Import. If it is another cluster''s, set a scope, and onUnscoped:
    Ignore. "role": its name may be recorded on a sibling that was refused. Mend that
    refusal first.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
