conditions:
- message: '1 resource may not come back after a rebuild. "key": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    key:
      ready: READY_FALSE
      resource:
        apiVersion: kms.aws.upbound.io/v1beta1
        kind: Key
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: key.kms/key
              crossplane-scope: prod
          managementPolicies:
          - Observe
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-0a1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-0a1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 0s
results:
- message: |-
    Refused 1 resource, so nothing was applied. "key": its match "1234abcd-12ab-34cd-56ef-1234567890ab" awaits deletion, but this XR's arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-0a1 lives on, and may be lost without it. To rescue it, run 'aws kms cancel-key-deletion --key-id arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab --region eu-west-1'.
    If nothing needs the old one, run: kubectl annotate xshop.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=key
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
