conditions:
- message: '1 resource may not come back after a rebuild. "rule": tags can''t find
    it, and no sibling can carry its name. For this XR, keep aws-importer.fn.wellhub.cloud/import:
    "<key>=<external name>" in the XR''s manifest (needs allowOverrides). For all,
    set carrier: SSMParameter (needs provider-aws-ssm), or compose it beside a taggable
    resource that may be updated.'
  reason: NoCarrier
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        spec:
          forProvider:
            region: eu-west-1
meta:
  ttl: 0s
requirements:
  resources:
    parameter.ssm.aws.upbound.io/crossplane-records-bcef060da7372e8ffdac:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Parameter
      matchName: crossplane-records-bcef060da7372e8ffdac
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  schemas:
    schema of lease.coordination.k8s.io:
      apiVersion: coordination.k8s.io/v1
      kind: Lease
    schema of parameter.ssm.aws.upbound.io:
      apiVersion: ssm.aws.upbound.io/v1beta1
      kind: Parameter
results:
- message: 'No carrier was added, because the cluster has no kind Parameter of provider-aws-ssm.
    Install that provider and activate the kind, or set carrier: None.'
  reason: NoCarrier
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
