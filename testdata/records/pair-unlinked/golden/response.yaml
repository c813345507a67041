conditions:
- message: '2 resources may not come back after a rebuild. "accepter", "peering":
    no external name yet. Wait; if it lasts, see the MR''s Synced condition, and that
    its managementPolicies allow LateInitialize.'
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
              crossplane-external-name: pcx-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnectionaccepter.ec2/accepter
              crossplane-scope: prod
    peering:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnection
        spec:
          forProvider:
            region: eu-west-1
            tags:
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
    vpcpeeringconnectionaccepter.ec2.aws.upbound.io/shop-f5g6h:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnectionAccepter
      matchName: shop-f5g6h
  resources:
    providerconfig.aws.upbound.io/default:
      apiVersion: aws.upbound.io/v1beta1
      kind: ProviderConfig
      matchName: default
    vpcpeeringconnectionaccepter.ec2.aws.upbound.io/shop-f5g6h:
      apiVersion: ec2.aws.upbound.io/v1beta1
      kind: VPCPeeringConnectionAccepter
      matchName: shop-f5g6h
results:
- message: 'Imported 1 resource: "accepter" as "pcx-1" (by owner).'
  reason: Imported
  severity: SEVERITY_NORMAL
  target: TARGET_COMPOSITE
- message: 'Did not import 1 resource. "peering": it is new, though it may be the
    other end of "pcx-1", whose tags the two would share. If it is, annotate the XR
    with aws-importer.fn.wellhub.cloud/import: "<key>=<external name>" (needs allowOverrides),
    then delete the new MR and whatever it has created. If that is a partner''s connection,
    all is well.'
  reason: NotImported
  severity: SEVERITY_WARNING
  target: TARGET_COMPOSITE
