conditions:
- message: '3 resources may not come back after a rebuild. "db", "queue", "vpc": the
    function has refused to go on. The XR''s Synced condition says why, and the way
    out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    db:
      ready: READY_FALSE
      resource:
        apiVersion: rds.aws.upbound.io/v1beta1
        kind: Instance
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: orders
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: instance.rds/db
          managementPolicies:
          - Observe
    queue:
      ready: READY_FALSE
      resource:
        apiVersion: sqs.aws.upbound.io/v1beta1
        kind: Queue
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: jobs
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: queue.sqs/queue
          managementPolicies:
          - Observe
    vpc:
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
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 3 resources, so nothing was applied. "db": arn:aws:rds:eu-west-1:111122223333:db:orders
    matches but has no usable tag crossplane-external-name. "queue": arn:aws:sqs:eu-west-1:111122223333:jobs
    matches but has no usable tag crossplane-external-name. "vpc": arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
    matches but has no usable tag crossplane-external-name. If it is this resource,
    add that tag with its external name, or annotate the XR with aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" (needs allowOverrides); for all XRs, set onMissingTag:
    UseARN. If not, list it in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
