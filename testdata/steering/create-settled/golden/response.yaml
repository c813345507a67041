conditions:
- message: |-
    1 resource may not come back after a rebuild. "shop": its annotation aws-importer.fn.wellhub.cloud/create has done its work, and would let the next restore through unchecked. Remove it, also from its claim and from Git.
    To remove it from the XR, run: kubectl annotate xnetwork.example.org shop aws-importer.fn.wellhub.cloud/create-
  reason: WaiverInPlace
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
