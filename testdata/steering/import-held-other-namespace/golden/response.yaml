conditions:
- message: '1 resource may not come back after a rebuild. "vpc": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-namespace: team-b
              crossplane-owner: xnetwork.example.org:team-b/shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "vpc": it matches "vpc-1",
    which the MR "other-1" of the XR "other" manages. To take it over, make that MR
    and its siblings keep their resources, and then delete its XR. To have a resource
    of its own, list that name in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
