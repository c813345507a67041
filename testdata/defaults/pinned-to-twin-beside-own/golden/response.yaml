conditions:
- message: '1 resource may not come back after a rebuild. "b": the function has refused
    to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    b:
      resource:
        apiVersion: s3.aws.upbound.io/v1beta1
        kind: Bucket
        metadata:
          annotations:
            crossplane.io/external-name: assets
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: bucket.s3/b
              crossplane-scope: staging
    vpc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
            crossplane.io/external-name: vpc-0a1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: staging
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "b": the Composition gives
    it arn:aws:s3:::assets, which has the scope "prod". If this is that control plane,
    set scope: "prod". If this one takes over from it, set formerScope: "prod". If
    both are live, give this one another external name, or let it only observe.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
