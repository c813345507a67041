conditions:
- message: '2 resources may not come back after a rebuild. "fs", "vpc": the function
    has refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    fs:
      ready: READY_FALSE
      resource:
        apiVersion: efs.aws.upbound.io/v1beta1
        kind: FileSystem
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: filesystem.efs/fs
              crossplane-scope: prod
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
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 2 resources, so nothing was applied. "fs", "vpc": the annotation
    aws-importer.fn.wellhub.cloud/import is malformed: "fs=fs-1 vpc=vpc-1" has a quote,
    or lacks a comma. Write it as in "vpc=vpc-0a1, role=app".'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
