conditions:
- message: '2 resources may not come back after a rebuild. "shop-x7k2p-rule", "shop-x7k2p-sg":
    its key in the Composition is made from the XR''s UID or generated name. Give
    it a key that stays the same.'
  reason: UnstableName
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    shop-x7k2p-rule:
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
    shop-x7k2p-sg:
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
              crossplane-child:securitygrouprule.ec2/shop-x7k2p-rule: sgrule-1
              crossplane-external-name: sg-1
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: securitygroup.ec2/shop-x7k2p-sg
              crossplane-scope: prod
meta:
  ttl: 60s
