conditions:
- message: '1 resource may not come back after a rebuild. "rule": only its XR''s identity
    can find it, and that needs a scope. Set scope in the Input, or IMPORTER_SCOPE.'
  reason: NoScope
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/pinned:
    sg: sg-1
desired:
  resources:
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          annotations:
            crossplane.io/external-name: sgrule-1
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-1
          name: web
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:securitygrouprule.ec2/rule: sgrule-1
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
meta:
  ttl: 60s
