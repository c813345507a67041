conditions:
- message: 'Holding 2 resources, which the provider may neither create nor change.
    "accepter", "peering": the provider has yet to report what AWS has. Wait; if it
    lasts, see the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    accepter: '{"by":"owner"}'
    peering: '{"by":"owner"}'
desired:
  resources:
    accepter:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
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
              matchLabels:
                crossplane.io/composite: shop
          managementPolicies:
          - Observe
          - LateInitialize
    peering:
      ready: READY_FALSE
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnection
        metadata:
          annotations:
            aws-importer.fn.wellhub.cloud/held: '{"by":"owner"}'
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
          managementPolicies:
          - Observe
          - LateInitialize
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
    vpcpeeringconnectionaccepter.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnectionAccepter
      matchLabels:
        labels:
          crossplane.io/composite: shop
    vpcpeeringconnectionaccepter.ec2.aws.upbound.io/shop-f5g6h:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnectionAccepter
      matchName: shop-f5g6h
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
    vpcpeeringconnectionaccepter.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnectionAccepter
      matchLabels:
        labels:
          crossplane.io/composite: shop
    vpcpeeringconnectionaccepter.ec2.aws.upbound.io/shop-f5g6h:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnectionAccepter
      matchName: shop-f5g6h
results:
- message: 'Imported 2 resources: "accepter" as "pcx-1" (by owner), "peering" as "pcx-1"
    (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
