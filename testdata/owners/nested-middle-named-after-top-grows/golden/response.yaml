conditions:
- message: '2 resources may not come back after a rebuild. "sg": no external name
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
    sg:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: SecurityGroup
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xnetwork.example.org:team-a/shop:xplatform.example.org/cluster:xcluster.example.org/network
              crossplane-resource: securitygroup.ec2/sg
              crossplane-scope: prod
    vpc:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPC
        metadata:
          annotations:
            crossplane.io/external-name: vpc-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: vpc-1
              crossplane-owner: xnetwork.example.org:team-a/shop:xplatform.example.org/cluster:xcluster.example.org/network
              crossplane-resource: vpc.ec2/vpc
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    xcluster.example.org/shop-x7k2p:
      apiVersion: example.org/v1
      kind: XCluster
      matchName: shop-x7k2p
    xplatform.example.org/shop-x7k2p:
      apiVersion: example.org/v1
      kind: XPlatform
      matchName: shop-x7k2p
