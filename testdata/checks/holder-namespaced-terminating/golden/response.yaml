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
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "sg": it matches "sg-1", which the terminating MR "shop-b2c4d" is deleting. To have a new one, wait until that MR is gone.
    To keep the resource, run: kubectl patch securitygroup.ec2.aws.m.upbound.io shop-b2c4d -n team-a --type merge -p '{"spec":{"managementPolicies":["Observe","Create","Update","LateInitialize"]}}'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
