conditions:
- message: '1 resource may not come back after a rebuild. "vpc": no external name
    yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    vpc:
      resource:
        apiVersion: ec2.aws.m.upbound.io/v1beta1
        kind: VPC
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-namespace: team-a
              crossplane-owner: xnetwork.example.org:team-a/shop
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
results:
- message: 'Did not import 1 resource. "vpc": it is new, though this XR owns arn:aws:ec2:eu-west-1:111122223333:vpc/vpc-1
    as a "vpc.ec2.aws.upbound.io". If it has moved to a namespaced kind, set migrateFrom:
    {} in the Input, then delete the new MR and whatever it has created. For the way
    back, annotate the XR with aws-importer.fn.wellhub.cloud/import: "<key>=<external
    name>" (needs allowOverrides).'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
