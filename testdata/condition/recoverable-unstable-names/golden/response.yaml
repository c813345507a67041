conditions:
- message: '2 resources may not come back after a rebuild. "bucket": its external
    name is made from the XR''s UID or generated name. Make it from a field that stays
    the same, or leave it to the function. "role": the Composition''s metadata.name
    is not the name that it has. For this XR, keep aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" in the XR''s manifest (needs allowOverrides). For all,
    make them agree.'
  reason: UnstableName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/pinned:
    bucket: data-5f0e7a52-new
desired:
  resources:
    bucket:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            crossplane.io/external-name: data-5f0e7a52-new
          name: data
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:role.iam/role: legacy-deploy
              crossplane-external-name: data-5f0e7a52-new
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: bucket.s3/bucket
              crossplane-scope: prod
    role:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            crossplane.io/external-name: legacy-deploy
          name: deploy
          resourceVersion: "7"
        spec:
          forProvider:
            tags:
              crossplane-external-name: legacy-deploy
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
