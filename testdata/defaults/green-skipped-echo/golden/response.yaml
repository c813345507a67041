conditions:
- message: '1 resource may not come back after a rebuild. "vpc": it has the skip annotation.
    Remove that annotation, or have the Composition set its external name.'
  reason: Excluded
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
            aws-importer.fn.wellhub.cloud/skip: "true"
            crossplane.io/external-name: vpc-0a1
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 60s
