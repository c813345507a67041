conditions:
- message: '2 resources may not come back after a rebuild. "ips", "vpc": the function
    has refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    ips:
      ready: READY_FALSE
      resource:
        apiVersion: wafv2.aws.upbound.io/v1beta1
        kind: IPSet
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: ipset.wafv2/ips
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
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 2 resources, so nothing was applied. "ips": its name may be recorded
    on a sibling that was refused. Mend that refusal first. "vpc": several resources
    match: arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1, arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-2.
    List the wrong ones in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore,
    or remove their crossplane tags.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
