conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "sg": nothing has shown yet whether it is new or exists on AWS. See the XR''s
    event NotImported.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    sg: '{"by":"doubt"}'
desired:
  resources:
    sg:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: web
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Did not import 1 resource. "sg": it has no region yet, so it was not looked
    up. Set spec.forProvider.region.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
