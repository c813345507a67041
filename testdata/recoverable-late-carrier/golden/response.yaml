conditions:
- message: '1 resource may not come back after a rebuild. "rule": its name is on a
    sibling that was created well after it. If the Composition adds that sibling in
    a later stage, compose a taggable resource first or set its crossplane.io/external-name
    in the Composition.'
  reason: LateCarrier
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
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
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:securitygrouprule.ec2/rule: sgrule-1
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
meta:
  ttl: 60s
