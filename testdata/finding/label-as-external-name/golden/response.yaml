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
            aws-importer.fn.wellhub.cloud/held: '{"by":"fail"}'
            crossplane.io/external-name: private-a
          name: private-a
        spec:
          forProvider:
            cidrBlock: 10.0.1.0/24
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: subnet.ec2/subnet
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "subnet": the Composition sets its external name to "private-a", which is no id of this kind, and its tags are on "subnet-0a1". To bring that one back, remove the annotation from the Composition: AWS assigns this kind's ids.
    If it is really new (needs allowOverrides), run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=subnet
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
