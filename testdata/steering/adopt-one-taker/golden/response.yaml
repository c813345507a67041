conditions:
- message: '1 resource may not come back after a rebuild. "b": the function has refused
    to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    a:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/adopt: Name=prod-vpc
            aws-importer.fn.wellhub.cloud/held: '{"by":"adopt"}'
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/a
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
    b:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/adopt: Name=prod-vpc
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/b
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "b": it matches "vpc-1", and
    so does its sibling "a". If each should have a resource of its own, correct the
    tag or annotation that leads the wrong one there. If not, take one of the two
    out of the Composition, or let it only observe.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
