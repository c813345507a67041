conditions:
- message: '1 resource may not come back after a rebuild. "network": the function
    has refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    network:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/former-key: vpc
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/network
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "network": vpc-1 is tagged
    crossplane-owner="xnetwork.example.org:other", so it is another''s. If that is
    a mistake, name the right resource. If it has moved here, annotate the XR with
    aws-importer.fn.wellhub.cloud/formerly: <its crossplane-owner> (needs allowOverrides).'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
