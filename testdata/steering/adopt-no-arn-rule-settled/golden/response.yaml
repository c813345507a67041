conditions:
- message: '1 resource may not come back after a rebuild. "role": the kind role.iam
    can''t be adopted by its tags: AWS doesn''t list it, or no verified rule reads
    its ARN. If it exists, annotate the XR with aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>". If it is really new, annotate the XR with aws-importer.fn.wellhub.cloud/create:
    "<key>" (both need allowOverrides).'
  reason: UnknownKind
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
