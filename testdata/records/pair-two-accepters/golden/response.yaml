conditions:
- message: '3 resources may not come back after a rebuild. "accepter", "peering",
    "second": no external name yet. Wait; if it lasts, see the MR''s Synced condition,
    and that its managementPolicies allow LateInitialize.'
  reason: Creating
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
desired:
  resources:
    accepter:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        metadata:
          annotations:
            crossplane.io/external-name: pcx-1
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:vpcpeeringconnection.ec2/peering: pcx-1
              crossplane-child:vpcpeeringconnectionaccepter.ec2/accepter: pcx-1
              crossplane-external-name: pcx-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnectionaccepter.ec2/accepter
              crossplane-scope: prod
            vpcPeeringConnectionIdSelector:
              matchControllerRef: true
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
              crossplane-child:vpcpeeringconnection.ec2/peering: pcx-1
              crossplane-child:vpcpeeringconnectionaccepter.ec2/accepter: pcx-1
              crossplane-external-name: pcx-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
              crossplane-scope: prod
    second:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnectionaccepter.ec2/second
              crossplane-scope: prod
            vpcPeeringConnectionIdSelector:
              matchControllerRef: true
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpcpeeringconnection.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnection
      matchLabels:
        labels:
          crossplane.io/composite: shop
    vpcpeeringconnection.ec2.aws.upbound.io/shop-b2c4d:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnection
      matchName: shop-b2c4d
    vpcpeeringconnectionaccepter.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnectionAccepter
      matchLabels:
        labels:
          crossplane.io/composite: shop
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpcpeeringconnection.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnection
      matchLabels:
        labels:
          crossplane.io/composite: shop
    vpcpeeringconnection.ec2.aws.upbound.io/shop-b2c4d:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnection
      matchName: shop-b2c4d
    vpcpeeringconnectionaccepter.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnectionAccepter
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 2 resources: "accepter" as "pcx-1" (by owner), "peering" as "pcx-1"
    (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
