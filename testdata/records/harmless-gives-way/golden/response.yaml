conditions:
- message: '1 resource may not come back after a rebuild. "link": its record is not
    in the status.atProvider of the sibling that carries it yet. Wait; if it lasts,
    the provider''s updates are failing or not allowed: see the Synced condition and
    managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    attach:
      resource:
        apiVersion: iam.aws.upbound.io/v1beta1
        kind: RolePolicyAttachment
        metadata:
          annotations:
            crossplane.io/external-name: app-1
        spec:
          forProvider: {}
    link:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: RouteTableAssociation
        metadata:
          annotations:
            crossplane.io/external-name: rtbassoc-1
        spec:
          forProvider:
            region: eu-west-1
    pipeline:
      resource:
        apiVersion: datapipeline.aws.upbound.io/v1beta1
        kind: Pipeline
        metadata:
          annotations:
            crossplane.io/external-name: df-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:routetableassociation.ec2/link: rtbassoc-1
              crossplane-external-name: df-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: pipeline.datapipeline/pipeline
              crossplane-scope: prod
              tag0: x
              tag1: x
meta:
  ttl: 60s
