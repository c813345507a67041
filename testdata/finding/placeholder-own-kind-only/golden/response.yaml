conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "block": the provider has yet to report what AWS has. Wait; if it lasts, see the
    MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    block: '{"by":"name"}'
desired:
  resources:
    block:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: CapacityBlockReservation
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"name"}'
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
          managementPolicies:
          - Observe
          - LateInitialize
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
