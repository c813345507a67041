conditions:
- message: '2 resources may not come back after a rebuild. "sg", "vpc": the function
    has refused to go on. The XR''s Synced condition says why, and the way out.'
  reason: Refused
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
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
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
          managementPolicies:
          - Observe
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
          managementPolicies:
          - Observe
meta:
  ttl: 0s
results:
- message: 'Refused 2 resources, so nothing was applied. "sg", "vpc": its match has
    the scope "prod", and this control plane has none. If this is that control plane,
    set scope: "prod" in the Input, or IMPORTER_SCOPE. If not, set a scope of its
    own, and add "prod" to otherScopes.'
  reason: Refused
  severity: SEVERITY_FATAL
  target: TARGET_COMPOSITE
