conditions:
- message: '1 resource may not come back after a rebuild. "role": tags can''t find
    it, and no sibling can carry its name. For this XR, keep aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" in the XR''s manifest (needs allowOverrides). For all,
    set carrier: SSMParameter (needs provider-aws-ssm), or compose it beside a taggable
    resource that may be updated.'
  reason: NoCarrier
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
            crossplane.io/external-name: shop-e4237d147715
          resourceVersion: "7"
        spec:
          deletionPolicy: Orphan
          forProvider:
            tags:
              crossplane-external-name: shop-e4237d147715
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
meta:
  ttl: 60s
