conditions:
- message: '1 resource may not come back after a rebuild. "new": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    new:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/new
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "new": it matches "vpc-1", which would be deleted with the MR of the former key "old". Make that MR keep its resource.
    To keep the resource, run: kubectl patch vpc.ec2.aws.upbound.io main --type merge -p '{"spec":{"managementPolicies":["Observe","Create","Update","LateInitialize"]}}'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
