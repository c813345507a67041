conditions:
- message: '1 resource may not come back after a rebuild. "subnet": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    subnet:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: Subnet
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: subnet.ec2/subnet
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
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: vpc-0a1
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "subnet": it would be new, but a sibling's name matches a resource of the owner "xshop.example.org:store", which also has arn:aws:ec2:eu-west-1:111122223333:subnet/subnet-0a1 under this key. If that is another XR, list what it has under this key in the XR's annotation aws-importer.fn.wellhub.cloud/ignore.
    If that XR has become this one (needs allowOverrides), run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/formerly=xshop.example.org:store
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
