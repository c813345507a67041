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
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"fail"}'
            crossplane.io/external-name: vpc-0a1b2c3d
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "vpc": the Composition sets
    its external name to "vpc-0a1b2c3d", but its tags are on "vpc-2". If the Composition''s
    is the right id, list the other in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore.
    If it is a mere label, remove that annotation from the Composition: AWS assigns
    this kind''s ids.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
