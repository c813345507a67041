conditions:
- message: '2 resources may not come back after a rebuild. "a", "b": its record is
    not in the status.atProvider of the sibling that carries it yet. Wait; if it lasts,
    the provider''s updates are failing or not allowed: see the Synced condition and
    managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    a:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            crossplane.io/external-name: rtbassoc-1
        spec:
          forProvider:
            region: eu-west-1
    b:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            crossplane.io/external-name: rtbassoc-2
        spec:
          forProvider:
            region: eu-west-1
    zone:
      resource:
        apiVersion: route53.aws.upbound.io/v1beta1
        kind: Zone
        metadata:
          annotations:
            crossplane.io/external-name: Z1
        spec:
          forProvider:
            tags:
              crossplane-child:routetableassociation.ec2/a: rtbassoc-1
              crossplane-external-name: Z1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: zone.route53/zone
              crossplane-scope: prod
              tag0: new
              tag1: new
              tag2: new
              tag3: new
              tag4: new
              tag5: new
              tag6: new
              tag7: new
              tag8: new
meta:
  ttl: 60s
