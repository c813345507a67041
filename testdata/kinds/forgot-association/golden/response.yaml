conditions:
- message: '1 resource may not come back after a rebuild. "link": tags can''t find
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
    link:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider:
            region: eu-west-1
            routeTableId: rtb-1
            subnetId: subnet-1
meta:
  ttl: 0s
results:
- message: 'Did not import 1 resource. "link": the provider once created it, but its
    external name was not saved, and creating it again has failed. Find its id on
    AWS, and annotate the XR with aws-importer.fn.wellhub.cloud/import: "<key>=<external
    name>" (needs allowOverrides).'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
