conditions:
- message: '1 resource may not come back after a rebuild. "accepter": its record is
    not in the status.atProvider of the sibling that carries it yet. Wait; if it lasts,
    the provider''s updates are failing or not allowed: see the Synced condition and
    managementPolicies.'
  reason: TagsNotSynced
  status: STATUS_CONDITION_FALSE
  target: TARGET_COMPOSITE_AND_CLAIM
  type: Recoverable
context:
  aws-importer.fn.wellhub.cloud/pinned:
    peering: pcx-0a1b2c3d
desired:
  resources:
    accepter:
      resource:
        apiVersion: ec2.aws.upbound.io/v1beta1
        kind: VPCPeeringConnectionAccepter
        metadata:
          annotations:
            crossplane.io/external-name: pcx-0a1b2c3d
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:vpcpeeringconnection.ec2/peering: pcx-0a1b2c3d
              crossplane-child:vpcpeeringconnectionaccepter.ec2/accepter: pcx-0a1b2c3d
              crossplane-external-name: pcx-0a1b2c3d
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
            crossplane.io/external-name: pcx-0a1b2c3d
        spec:
          forProvider:
            region: eu-west-1
            tags:
              crossplane-child:vpcpeeringconnection.ec2/peering: pcx-0a1b2c3d
              crossplane-child:vpcpeeringconnectionaccepter.ec2/accepter: pcx-0a1b2c3d
              crossplane-external-name: pcx-0a1b2c3d
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
              crossplane-scope: prod
meta:
  ttl: 60s
