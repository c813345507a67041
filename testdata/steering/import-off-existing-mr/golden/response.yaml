conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "vpc": nothing has shown yet whether it is new or exists on AWS. See the XR''s
    event NotImported.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    vpc: '{"by":"doubt"}'
desired:
  resources:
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
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
          managementPolicies:
          - Observe
meta:
  ttl: 5s
results:
- message: 'Did not import 1 resource. "vpc": the XR''s annotation aws-importer.fn.wellhub.cloud/import
    would decide it, but allowOverrides is not set. If it is a mistake, remove it.
    If it is meant, an operator can set allowOverrides: true in the Input, or IMPORTER_ALLOW_OVERRIDES.
    An MR that exists can also be given its crossplane.io/external-name by hand.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
