conditions:
- message: '1 resource may not come back after a rebuild. "vpc": the tags that would
    find it are not in status.atProvider yet. Wait; if it lasts, the provider''s updates
    are failing or not allowed: see the Synced condition and managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-2
          name: main
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-2
              crossplane-owner: xnetwork.example.org:shop
              crossplane-replaces: vpc-1
              crossplane-resource: vpc.ec2/vpc
meta:
  ttl: 60s
results:
- message: '"vpc": the provider has replaced "vpc-1" with "vpc-2". If that was not
    meant, find out what deleted the old one.'
  reason: Replaced
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
