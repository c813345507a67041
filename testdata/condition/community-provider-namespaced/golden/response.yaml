conditions:
- message: '1 resource may not come back after a rebuild. "vpc": it is an MR of the
    community provider-aws, which the function doesn''t handle. Move it to provider-upjet-aws;
    until then, keep its external name in the Composition.'
  reason: Unsupported
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.crossplane.io/v1beta1
        kind: VPC
meta:
  ttl: 60s
