conditions:
- message: '2 resources may not come back after a rebuild. "assoc", "role": the function
    has refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    assoc:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            region: eu-west-1
          managementPolicies:
          - Observe
    role:
      ready: READY_FALSE
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: Role
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"doubt"}'
        spec:
          forProvider:
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: role.iam/role
          managementPolicies:
          - Observe
    sg:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
            crossplane.io/external-name: sg-1
          name: web
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
          managementPolicies:
          - Observe
          - LateInitialize
meta:
  ttl: 0s
results:
- message: |-
    Refused 2 resources, so nothing was applied. "assoc", "role": no sibling carries a record of its name, and onNotFound is Fail. If it exists, annotate the XR with aws-importer.fn.wellhub.cloud/import: "<key>=<external name>" (needs allowOverrides).
    If it is really new (needs allowOverrides), run: kubectl annotate xnetwork.example.org shop --overwrite aws-importer.fn.wellhub.cloud/create=assoc,role
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
