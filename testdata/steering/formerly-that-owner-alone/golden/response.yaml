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
        metadata:
          name: main
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-namespace: team-b
              crossplane-owner: xnetwork.example.org:team-b/shop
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
    vpc.ec2.aws.m.upbound.io/team-b/main:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: VPC
      matchName: main
      namespace: team-b
  resources:
    clusterproviderconfig.aws.m.upbound.io/default:
      apiVersion: aws.m.upbound.io/v1beta1
      kind: ClusterProviderConfig
      matchName: default
    vpc.ec2.aws.m.upbound.io/team-b/main:
      apiVersion: ec2.aws.m.upbound.io/v1beta1
      kind: VPC
      matchName: main
      namespace: team-b
results:
- message: 'Did not import 1 resource. "vpc": it is new, since the former owner "xnetwork.example.org:team-a/shop"
    has nothing for it either. If it should have, correct the XR''s formerly annotation,
    then delete the new MR and whatever it has created.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
