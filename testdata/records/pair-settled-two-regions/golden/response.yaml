conditions:
- message: Every AWS resource of this XR would come back after a rebuild. AWS has
    not confirmed that, since rehearsals are off.
  reason: Recoverable
  status: STATUS_CONDITION_TRUE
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
            region: us-east-2
            tags:
              crossplane-child:vpcpeeringconnection.ec2/peering: pcx-1
              crossplane-child:vpcpeeringconnectionaccepter.ec2/accepter: pcx-1
              crossplane-external-name: pcx-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnectionaccepter.ec2/accepter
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
              crossplane-child:vpcpeeringconnection.ec2/peering: pcx-1
              crossplane-child:vpcpeeringconnectionaccepter.ec2/accepter: pcx-1
              crossplane-external-name: pcx-1
              crossplane-owner: xshop.example.org:shop
              crossplane-resource: vpcpeeringconnection.ec2/peering
              crossplane-scope: prod
meta:
  ttl: 60s
