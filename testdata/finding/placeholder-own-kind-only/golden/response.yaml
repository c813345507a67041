conditions:
- message: '2 resources may not come back after a rebuild. "block": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize. "vpc": the tags that would find it are not in status.atProvider
    yet. Wait; if it lasts, the provider''s updates are failing or not allowed: see
    the Synced condition and managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    block:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: CapacityBlockReservation
        metadata:
          annotations:
            crossplane.io/external-name: cr-1
          name: gpus
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: cr-1
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: capacityblockreservation.ec2/block
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: cr-06f69c6d91ca1d710
          name: main
          resourceVersion: "7"
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: cr-06f69c6d91ca1d710
              crossplane-owner: xnetwork.example.org:shop
              crossplane-resource: vpc.ec2/vpc
meta:
  ttl: 0s
results:
- message: 'Imported 1 resource: "block" as "cr-1" (by name).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
