conditions:
- message: '3 resources may not come back after a rebuild. "new", "rule", "sg": the
    XR has no usable value at valuePath "spec.tenants[0].id". Set that field to the
    value that it had, or for a new XR to a string or number that fits in a tag. Or
    correct the path in the Input.'
  reason: FilterMismatch
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    new:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        spec:
          forProvider:
            region: eu-west-1
    rule:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroupRule
        metadata:
          annotations:
            crossplane.io/external-name: sgrule-1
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
requirements:
  extraResources:
    securitygrouprule.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupRule
      matchLabels:
        labels:
          crossplane.io/composite: shop
  resources:
    securitygrouprule.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: SecurityGroupRule
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 1 resource: "rule" as "sgrule-1" (by record).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
