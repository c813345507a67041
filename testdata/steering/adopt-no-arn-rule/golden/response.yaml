conditions:
- message: '1 resource may not come back after a rebuild. "assoc": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    assoc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/adopt: Name=prod-vpc
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "assoc": the kind routetableassociation.ec2
    can''t be adopted by its tags: AWS doesn''t list it, or no verified rule reads
    its ARN. If it exists, annotate the XR with aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>". If it is really new, annotate the XR with aws-importer.fn.wellhub.cloud/create:
    "<key>" (both need allowOverrides).'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
