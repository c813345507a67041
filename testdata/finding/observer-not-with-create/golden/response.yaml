conditions:
- message: '1 resource may not come back after a rebuild. "view": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    view:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt","policies":["Observe","Create"]}'
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/view
              crossplane-scope: prod
          managementPolicies:
          - Observe
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "view": it matches "vpc-1",
    which its sibling "vpc" has already. If it should have a resource of its own,
    list that name in the XR''s annotation aws-importer.fn.wellhub.cloud/ignore until
    it has one. If not, take one of the two out of the Composition, or let it only
    observe.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
