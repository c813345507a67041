conditions:
- message: '1 resource may not come back after a rebuild. "role": the function has
    refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
          name: app
        spec:
          forProvider:
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: role.iam/role
              crossplane-scope: prod
          managementPolicies:
          - Observe
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 0s
results:
- message: 'Refused 1 resource, so nothing was applied. "role": its name is its id,
    so the provider would take over app, which belongs to another namespace or scope.
    If it has moved here from another namespace, annotate the XR with aws-importer.fn.wellhub.cloud/formerly:
    <its crossplane-owner> (needs allowOverrides). If it is a former scope''s, set
    formerScope. If it is another''s, give this one another metadata.name.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
