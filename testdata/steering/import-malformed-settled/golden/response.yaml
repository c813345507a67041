conditions:
- message: '1 resource may not come back after a rebuild. "role": the annotation aws-importer.fn.wellhub.cloud/import
    is malformed: "deploy" is not a key, = and a value. Write it as in "vpc=vpc-0a1,
    role=app".'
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
results:
- message: '"shop": the annotation aws-importer.fn.wellhub.cloud/import is malformed:
    "deploy" is not a key, = and a value. Write it as in "vpc=vpc-0a1, role=app".'
  reason: BadAnnotation
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
