conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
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
