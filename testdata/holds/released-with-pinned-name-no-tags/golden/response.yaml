conditions:
- message: '1 resource may not come back after a rebuild. "a": it is being released
    from its hold. Wait; if it lasts, the MR was restored from a backup while it was
    held: remove its managementPolicies and the annotation aws-importer.fn.wellhub.cloud/held.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    a: ""
  aws-importer.fn.wellhub.cloud/pinned:
    a: rtbassoc-0000000a
desired:
  resources:
    a:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            crossplane.io/external-name: rtbassoc-0000000a
          name: web
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 60s
results:
- message: 'Released 1 resource to the provider: "a".'
  reason: Released
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
