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
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-namespace: team-a
              crossplane-owner: xshop.example.org:team-a/shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "vpc": arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1 belongs to the cluster-scoped XR "xshop.example.org:shop", which had no claim to tie it to this namespace. If it is only a namesake, list the ARN in the XR's annotation aws-importer.fn.wellhub.cloud/ignore.
    If that XR has become this one (needs allowOverrides), run: kubectl annotate xshop.example.org shop -n team-a --overwrite aws-importer.fn.wellhub.cloud/formerly=xshop.example.org:shop
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
