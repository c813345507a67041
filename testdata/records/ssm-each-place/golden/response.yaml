conditions:
- message: '4 resources may not come back after a rebuild. "aws-importer-records-1a378337-1",
    "aws-importer-records-543da113-1", "dns", "rule": no external name yet. Wait;
    if it lasts, see the MR''s Synced condition, and that its managementPolicies allow
    LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    aws-importer-records-1a378337-1:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          name: crossplane-records-1df461bef12497289c0b
        spec:
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: us-east-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-1a378337-1
              crossplane-scope: prod
            type: String
          providerConfigRef:
            name: dns
    aws-importer-records-543da113-1:
      ready: READY_TRUE
      resource:
        apiVersion: ssm.aws.upbound.io/v1beta1
        kind: Parameter
        metadata:
          name: crossplane-records-35b67d27a27cdb8d1896
        spec:
          forProvider:
            description: Its tags let function-aws-importer find resources again.
              Do not delete it.
            insecureValue: See the tags.
            region: ap-south-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: parameter.ssm/aws-importer-records-543da113-1
              crossplane-scope: prod
            type: String
          providerConfigRef:
            name: default
    dns:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        spec:
          providerConfigRef:
            name: dns
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider:
            region: ap-south-1
meta:
  ttl: 0s
requirements:
  resources:
    parameter.ssm.aws.upbound.io/crossplane-records-1df461bef12497289c0b:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Parameter
      matchName: crossplane-records-1df461bef12497289c0b
    parameter.ssm.aws.upbound.io/crossplane-records-35b67d27a27cdb8d1896:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Parameter
      matchName: crossplane-records-35b67d27a27cdb8d1896
