conditions:
- message: '2 resources may not come back after a rebuild. "accepter": no external
    name yet. Wait; if it lasts, see the MR''s Synced condition, and that its managementPolicies
    allow LateInitialize. "partner": its record is not in the status.atProvider of
    the sibling that carries it yet. Wait; if it lasts, the provider''s updates are
    failing or not allowed: see the Synced condition and managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    accepter:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnectionaccepter.ec2/accepter
              crossplane-scope: prod
            vpcPeeringConnectionIdSelector:
              matchControllerRef: true
    partner:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        metadata:
          annotations:
            crossplane.io/external-name: pcx-9
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: pcx-9
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnectionaccepter.ec2/partner
              crossplane-scope: prod
    peering:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnection
        metadata:
          annotations:
            crossplane.io/external-name: pcx-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-external-name: pcx-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
              crossplane-scope: prod
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
