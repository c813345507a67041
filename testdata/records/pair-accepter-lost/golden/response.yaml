conditions:
- message: 'Holding 1 resource, which the provider may neither create nor change.
    "accepter": the provider has yet to report what AWS has. Wait; if it lasts, see
    the MR''s Synced condition.'
  reason: Held
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/held:
    accepter: '{"by":"owner"}'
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
              matchControllerRef: true
          managementPolicies:
          - Observe
          - LateInitialize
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
meta:
  ttl: 0s
requirements:
  extraResources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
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
    vpcpeeringconnectionaccepter.ec2.aws.upbound.io/crossplane.io/composite=shop:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnectionAccepter
      matchLabels:
        labels:
          crossplane.io/composite: shop
results:
- message: 'Imported 1 resource: "accepter" as "pcx-1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
