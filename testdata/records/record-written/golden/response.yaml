conditions:
- message: '4 resources may not come back after a rebuild. "a-young", "b-old", "c-frozen":
    the tags that would find it are not in status.atProvider yet. Wait; if it lasts,
    the provider''s updates are failing or not allowed: see the Synced condition and
    managementPolicies. "dns": its record is on a sibling in eu-west-1, where a rebuild
    wouldn''t look before that sibling is desired. Add eu-west-1 to regions, or set
    carrier: SSMParameter (needs provider-aws-ssm).'
  reason: LateCarrier
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    a-young:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-a
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-a
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/a-young
              crossplane-scope: prod
    b-old:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-b
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:record.route53/dns: Z1_=2A.example.org_A
              crossplane-external-name: sg-b
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/b-old
              crossplane-scope: prod
    c-frozen:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        metadata:
          annotations:
            crossplane.io/external-name: sg-c
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: sg-c
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: securitygroup.ec2/c-frozen
              crossplane-scope: prod
          managementPolicies:
          - Observe
          - Create
    dns:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Record
        metadata:
          annotations:
            crossplane.io/external-name: Z1_*.example.org_A
          resourceVersion: "7"
        spec:
          forProvider: {}
meta:
  ttl: 60s
