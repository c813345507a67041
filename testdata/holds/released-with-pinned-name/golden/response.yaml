conditions:
- message: '1 resource may not come back after a rebuild. "sg": it is being released
    from its hold. Wait; if it lasts, the MR was restored from a backup while it was
    held: remove its managementPolicies and the annotation aws-importer.fn.wellhub.cloud/held.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    sg: ""
  aws-importer.fn.wellhub.cloud/pinned:
    sg: sg-1
desired:
  resources:
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-1
          name: web
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
meta:
  ttl: 60s
results:
- message: 'Released 1 resource to the provider: "sg".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
