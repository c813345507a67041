conditions:
- message: '1 resource may not come back after a rebuild. "sg": the function has refused
    to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    sg:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource for now, so nothing was applied. "sg": the lookup failed:
    the answer from eu-west-1 was empty or unreadable. Check any proxy or endpoint
    override between the function and AWS.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
