conditions:
- message: |-
    1 resource may not come back after a rebuild. "shop": its annotation aws-importer.fn.wellhub.cloud/accept has done its work, and would let the next restore through unchecked. Remove it, also from its claim and from Git.
    To remove it from the XR, run: kubectl annotate xshop.example.org shop aws-importer.fn.wellhub.cloud/accept-
  reason: WaiverInPlace
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    db: vpcSecurityGroupIds
desired:
  resources:
    db:
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/kept: vpcSecurityGroupIds
            crossplane.io/external-name: db-ABC
        spec:
          forProvider:
            instanceClass: db.t4g.micro
            region: eu-west-1
            tags:
              crossplane-external-name: db-ABC
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: instance.rds/db
              crossplane-scope: prod
            vpcSecurityGroupIdSelector:
              matchControllerRef: true
            vpcSecurityGroupIds:
            - sg-1
            - sg-2
            - sg-3
meta:
  ttl: 60s
